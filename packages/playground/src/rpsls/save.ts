import { type Game, newGame, restore } from '@games/rpsls';
import { LEVELS, type Level } from '@games/rpsls/bots';
import { defineSave, oneOf } from '../saves/save';

export interface Duel {
  /** The latest matches before this one, for the adaptive robot to learn from. */
  earlier: Game[];
  game: Game;
  level: Level;
}

export const useRpslsSave = defineSave<Duel>(
  'rpsls',
  () => ({ earlier: [], game: newGame(), level: 'random' }),
  ({ earlier, game, level }) => ({
    earlier: (earlier as unknown[]).map(restore),
    game: restore(game),
    level: oneOf(level, LEVELS),
  }),
);
