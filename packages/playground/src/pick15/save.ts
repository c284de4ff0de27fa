import { type Game, newGame, restore, seriesStatus } from '@games/pick15';
import type { Level } from '@games/pick15/bots';
import { defineSave, oneOf } from '../saves/save';

export const ROBOTS = ['off', 'random', 'smart', 'perfect'] as const satisfies ('off' | Level)[];

export interface Series {
  /** The finished games before the one on the board. */
  earlier: Game[];
  game: Game;
  robot: (typeof ROBOTS)[number];
  hints: boolean;
  alternate: boolean;
}

export const usePick15Save = defineSave<Series>(
  'pick15',
  () => ({ earlier: [], game: newGame(), robot: 'off', hints: false, alternate: false }),
  (stored) => {
    const earlier = (stored.earlier as unknown[]).map(restore);
    const game = restore(stored.game);
    // Nothing is played after a series is won.
    oneOf(seriesStatus(earlier).over, [false]);
    return {
      earlier,
      game,
      robot: oneOf(stored.robot, ROBOTS),
      hints: oneOf(stored.hints, [true, false]),
      alternate: oneOf(stored.alternate, [true, false]),
    };
  },
);
