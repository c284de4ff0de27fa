import { type Game, newGame, restore } from '@games/bowling';
import { defineSave } from '../saves/save';

export const useBowlingSave = defineSave<{ game: Game }>(
  'bowling',
  () => ({ game: newGame({ players: ['Bowler 1'] }) }),
  ({ game }) => ({ game: restore(game) }),
);
