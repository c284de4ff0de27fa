import { actors, format, type Game, neededFor, seats, status, winners } from '@games/bowling';
import type { Bowler } from './line';

/** Until the others have finished, what a bowler needs is told from this frame on. */
const CLOSING_FRAME = 9;

/** The seat that the next ball goes to. A latecomer waits for a frame that is under way. */
export function seatUp(game: Game): number | undefined {
  const { players } = status(game);
  const [due] = actors(game);
  const isMidFrame = (seat = -1): boolean => (players[seat]?.scorecard.next?.ball ?? 1) > 1;
  return [due, ...players.keys()].find(isMidFrame) ?? due;
}

export function resultOf(game: Game): string {
  const all = seats(game);
  const [first, tied] = all.filter((_, seat) => winners(game).includes(seat));
  if (all.length === 1) return `Final score: ${first?.score}`;
  return tied ? `A tie at ${tied.score}` : `${first?.name} wins with ${first?.score}`;
}

/** What the bowler in `seat` needs to win, whatever the others still bowl. */
export function needsOf(game: Game, seat: number): string | undefined {
  const { players, variant } = status(game);
  const { name, rolls, handicap, scorecard } = players[seat] as Bowler;
  const rivals = players.filter((_, other) => other !== seat);
  const haveFinished = rivals.every((rival) => rival.scorecard.over);
  if (!rivals.length || (!haveFinished && (scorecard.next?.frame ?? 0) < CLOSING_FRAME)) return undefined;

  const toPass = (best: (rival: Bowler) => number): number =>
    Math.max(...rivals.map((rival) => best(rival) + rival.handicap)) - handicap + 1;
  const written = format(rolls, { variant });
  function needs(target: number, aim: string): string | undefined {
    const finish = neededFor(rolls, target, { variant }).rolls;
    const marks =
      finish &&
      format([...rolls, ...finish], { variant })
        .slice(written.length)
        .replace(/^[ |]+/, '');
    return marks ? `${name} needs ${target - scorecard.total} more to ${aim}, such as ${marks}` : undefined;
  }

  const toWin = toPass((rival) => rival.scorecard.maxPossible);
  const toLead = toPass((rival) => rival.scorecard.total);
  if (neededFor(rolls, toWin, { variant }).certain) return `${name} cannot be caught.`;
  if (haveFinished) return needs(toWin, 'win') ?? needs(toWin - 1, 'tie') ?? `${name} can no longer win.`;
  if (scorecard.total >= toLead)
    return needs(toWin, 'be sure of the win') ?? `${name} leads, but can be caught.`;
  return needs(toWin, 'be sure of the win') ?? needs(toLead, 'take the lead') ?? `${name} can no longer win.`;
}
