import { type Game, newGame, restore, seriesStatus } from '@games/pick15';
import type { Level } from '@games/pick15/bots';
import { defineSave, oneOf } from '../saves/save';
import { newSeed } from '../ui/seed';

export const ROBOTS = ['off', 'random', 'smart', 'perfect'] as const satisfies ('off' | Level)[];

export interface Series {
  /** The finished games before the one on the board. */
  earlier: Game[];
  game: Game;
  robot: (typeof ROBOTS)[number];
  /** Fixes the robot's reply, so that two tabs make the same one. */
  seed: string;
  hints: boolean;
  alternate: boolean;
}

export const usePick15Save = defineSave<Series>(
  'pick15',
  () => ({ earlier: [], game: newGame(), robot: 'off', seed: newSeed(), hints: false, alternate: false }),
  (stored) => {
    const earlier = (stored.earlier as unknown[]).map(restore);
    const game = restore(stored.game);
    // Nothing is played after a series is won.
    oneOf(seriesStatus(earlier).over, [false]);
    return {
      earlier,
      game,
      robot: oneOf(stored.robot, ROBOTS),
      // The first release stored none.
      seed: `${stored.seed ?? ''}`,
      hints: oneOf(stored.hints, [true, false]),
      alternate: oneOf(stored.alternate, [true, false]),
    };
  },
);
