// Whatever a caller passes as a move → a move that can be made.
import {
  checkKnown,
  type Fields,
  isFields,
  isResignation,
  isRulesError,
  MOVE_FIELDS,
  type Path,
} from '@games/core';
import { isOver, type Match, type Move, type Resigned } from './match';
import { type Player, readPlayer } from './players';
import { checkWeapon } from './read-weapon';
import { refusePlay } from './sentences';

const FIELDS = /* @__PURE__ */ ['weapon'].concat(MOVE_FIELDS);

export function readFields(given: unknown): Fields {
  if (!isFields(given)) refusePlay('not-a-move', { given });
  checkKnown(given, FIELDS);
  return given;
}

/** Refuses unless this player has a choice to make. */
export function checkMayChoose(match: Match, player: Player, ...path: Path): void {
  if (isOver(match)) refusePlay('game-over', {});
  if (player !== match.secret?.player) return;
  const round = match.rounds.length + 1;
  refusePlay('already-chosen', { player, what: `round ${round}` }, { round, path });
}

/** Runs `read`, so that any refusal says which round is open. */
export function inRound<Result>({ rounds }: Match, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw isRulesError(error) ? Object.assign(error, { round: rounds.length + 1 }) : error;
  }
}

/** The move as the log keeps it. */
export function readLegalMove(match: Match, given: unknown): Move | Resigned {
  if (isOver(match)) refusePlay('game-over', {});
  return inRound(match, () => {
    const fields = readFields(given);
    const player = readPlayer(fields.player);
    if (isResignation(given)) return { player, resign: true };
    checkMayChoose(match, player, 'player');
    return { player, weapon: checkWeapon(fields.weapon, match.weapons, 'weapon') };
  });
}
