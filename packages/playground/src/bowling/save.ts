import { type Game, history, newGame, restore } from '@games/bowling';
import { defineSave } from '../saves/save';
import { newSeed } from '../ui/seed';

interface Lane {
  game: Game;
  /** Tells this game from the others in the season, however it is corrected. */
  id: string;
  /** When its first ball was bowled. Releases before 3 stored none. */
  evening: string | undefined;
}

export const useLaneSave = defineSave<Lane>(
  'bowling',
  () => ({ game: newGame({ players: ['Bowler 1'] }), id: newSeed(), evening: undefined }),
  (stored) => {
    const game = restore(stored.game);
    // Release 1 stored no id. An empty game may stand in for a damaged one, and must not take its place in the season.
    const id = history(game).length ? `${stored.id ?? JSON.stringify(stored.game)}` : newSeed();
    return { game, id, evening: stored.evening?.toString() };
  },
);
