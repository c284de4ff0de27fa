import { scorecard } from '@games/bowling';
import { seededRandom } from '@games/pick15';

/** Finished ten-pin games by bowlers of every skill, the same on every run. */
export function variedGames(count: number): number[][] {
  const random = seededRandom('bowlers');
  return Array.from({ length: count }, () => {
    const skill = random() * 0.7;
    const rolls: number[] = [];
    for (let { next } = scorecard(rolls); next; { next } = scorecard(rolls)) {
      rolls.push(random() < skill ? next.standing : Math.floor(random() * (next.standing + 1)));
    }
    return rolls;
  });
}
