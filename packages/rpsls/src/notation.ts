import {
  formatResignation,
  isResignation,
  parseResignation,
  type Resignation,
  readOptions,
  readTyped,
  replayOf,
} from '@games/core';
import { type Game, RULEBOOK } from './game';
import type { Move } from './match';
import { opponent, PLAYERS, type Player, readPlayer } from './players';
import { readFields } from './read-move';
import { checkWeapon, readWeapon } from './read-weapon';
import type { ShownMove } from './secrets';
import { refusePlay } from './sentences';
import { readVariant, type Variant, WEAPONS, type Weapon, weaponsOf } from './weapons';

/**
 * An emoji for each weapon. `parseWeapon` reads these, and the hands too.
 * @example
 * EMOJI.spock; // => '🖖'
 */
export const EMOJI: Readonly<Record<Weapon, string>> = /* @__PURE__ */ Object.freeze({
  rock: '🪨',
  paper: '📄',
  scissors: '✂️',
  lizard: '🦎',
  spock: '🖖',
});

const HANDS: Readonly<Partial<Record<Weapon, readonly string[]>>> = {
  rock: ['✊', '👊'],
  paper: ['✋', '🤚', '🖐'],
  scissors: ['✌'],
};

/**
 * A weapon as someone typed it: its name or any beginning that only it has, in any letter case and with or
 * without colons around it, or its emoji in any skin tone.
 * @example
 * [' Spock ', 'sc', ':rock:', '✋🏽'].map((text) => parseWeapon(text)); // => ['spock', 'scissors', 'rock', 'paper']
 */
export function parseWeapon(
  text: string,
  // `over` keeps a `status` from compiling as options.
  options?: { variant?: Variant | undefined; over?: never },
): Weapon {
  const allowed = weaponsOf(readVariant(readOptions(options, 'variant').variant));
  return readWeapon(text, allowed, (weapon) => [EMOJI[weapon], ...(HANDS[weapon] ?? [])]);
}

/**
 * A move as short text: the player and the weapon, or `?` for the secret in `history`. A resignation
 * is `resign` and its player.
 * @example
 * formatMove({ player: 'a', weapon: 'rock' }); // => 'a:rock'
 */
export function formatMove(move: Move<Player | number> | ShownMove | Resignation): string {
  const { player, weapon } = readFields(move);
  if (isResignation(move))
    return formatResignation(player === undefined ? move : { ...move, player: readPlayer(player) });
  return `${readPlayer(player)}:${weapon === null ? '?' : checkWeapon(weapon, WEAPONS, 'weapon')}`;
}

/**
 * The move in a text: the player, a colon or a space, and whatever `parseWeapon` reads. Once one player has
 * chosen, a weapon alone is the other's. `resign a` resigns. Whether the move is legal is for `play` to say.
 * @example
 * parseMove('b sp', newGame()); // => { player: 'b', weapon: 'spock' }
 */
export function parseMove(text: string, game: Game): Move | Resignation {
  const { options, position } = replayOf(RULEBOOK, game);
  const typed = readTyped(text);
  const [, named, rest = text] = typed.match(/^([ab])[:\s]\s*(.*)/s) ?? [];
  const resignation = parseResignation(named ? `${rest} ${named}` : typed, PLAYERS);
  if (resignation) return resignation;
  const weapon = parseWeapon(rest, { variant: options.variant });
  if (named) return { player: readPlayer(named), weapon };
  if (!position.secret) refusePlay('no-player', { weapon });
  return { player: opponent(position.secret.player), weapon };
}
