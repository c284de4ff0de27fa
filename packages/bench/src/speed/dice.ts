import { type Line, scoreLine, seededRandom } from '@games/fullhouse-dice';
import { type Race, sumOver } from './race';

/** A plain scorer for up to five dice, which checks nothing. */
function sortAndCompare(line: Line): number {
  const dice = line.filter((face) => face !== null).sort((a, b) => a - b);
  const hasPair = (rest: number[]): number => (rest.some((face, i) => face === rest[i + 1]) ? 1 : 0);
  let best = 0;
  for (const [i, face] of dice.entries()) {
    if (face === dice[i - 1]) continue;
    const alike = dice.lastIndexOf(face) - i + 1;
    if (alike >= 2)
      best = Math.max(
        best,
        ([1, 3, 4, 6][alike - 2] as number) + hasPair(dice.slice(i + alike)),
        alike === 3 ? 3 + hasPair(dice.slice(0, i)) : 0,
      );
    let run = 1;
    while (dice.includes(face + run)) run++;
    if (run < 3) continue;
    const spare = dice.filter((other, j) => other < face || other >= face + run || other === dice[j - 1]);
    best = Math.max(best, 2 * run - 3 + hasPair(spare));
  }
  return best;
}

export function* diceRaces(): Generator<Race> {
  const random = seededRandom('dice');
  const lines = Array.from({ length: 10_000 }, () =>
    Array.from({ length: 5 }, () => Math.floor(random() * 7) || null),
  );
  yield {
    work: 'scoreLine / sort and compare',
    target: 'none',
    faster: true,
    ours: () => sumOver(lines, scoreLine),
    peer: () => sumOver(lines, sortAndCompare),
  };
}
