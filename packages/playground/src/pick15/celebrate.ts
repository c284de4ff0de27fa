import type { Player } from '@games/pick15';
import { cheer, cheerLoudly } from '../ui/confetti';

const COLOURS: Record<Player, string[]> = {
  red: ['#e5402e', '#ff9a8a', '#ffcf4d'],
  blue: ['#2f7cf6', '#9cc4ff', '#ffcf4d'],
};

export function celebrate(winner: Player, tookSeries: boolean): void {
  (tookSeries ? cheerLoudly : cheer)(COLOURS[winner]);
}
