import { legalRolls, type Variant } from '@games/bowling';
import { seededRandom } from '@games/pick15';

/** Finished games by bowlers of every skill, the same on every run. */
export function variedGames(count: number, variant: Variant = 'ten-pin'): number[][] {
  const random = seededRandom('bowlers');
  return Array.from({ length: count }, () => {
    const skill = random() * 0.7;
    const rolls: number[] = [];
    for (;;) {
      const counts = legalRolls(rolls, { variant }).filter((roll) => roll !== 'F');
      if (!counts.length) break;
      rolls.push(counts.at(random() < skill ? -1 : Math.floor(random() * counts.length)) as number);
    }
    return rolls;
  });
}
