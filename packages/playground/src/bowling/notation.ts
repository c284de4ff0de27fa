import { type Game, parse, type Roll, scorecard, setFrame, status, type Variant } from '@games/bowling';
import type { Bowler } from './line';
import { refusalOf } from './refusal';

export const TENS = { strike: 'A strike', 'one-miss': 'One and a miss' };

export type Ten = keyof typeof TENS;

/** Whether it matters what a 10 in the notation means. */
export function hasDoubtfulTen(notation: string, variant: Variant): boolean {
  const [one, other] = (Object.keys(TENS) as Ten[]).map((ten) => {
    let rolls: Roll[] | undefined;
    refusalOf(() => {
      rolls = parse(notation, { variant, ten });
    });
    return JSON.stringify(rolls);
  });
  return one !== other;
}

/** The game with one bowler's whole line replaced by `notation`. */
export function withNotation(game: Game, player: number, notation: string, ten: Ten | undefined): Game {
  const { players, variant } = status(game);
  const framesOf = (rolls: Roll[]): Parameters<typeof setFrame>[1][] =>
    scorecard(rolls, { variant }).frames.flatMap((frame, i) =>
      frame.rolls.length ? { player, frame: i + 1, rolls: frame.rolls } : [],
    );
  // Only a bowler's latest frame may be unfinished, so the old line is emptied from its end.
  const emptied = framesOf((players[player] as Bowler).rolls).reduceRight(
    (rest, frame) => setFrame(rest, { ...frame, rolls: [] }),
    game,
  );
  return framesOf(parse(notation, { variant, ten })).reduce(setFrame, emptied);
}
