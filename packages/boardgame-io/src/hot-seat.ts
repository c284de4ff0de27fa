import type { Game } from 'boardgame.io';
import type { Table } from './table';

/**
 * Lets a client with no server and no player ID see the game as whoever is to move, since boardgame.io
 * plays its moves for them. `playerView` cannot tell that client from a spectator, so the match is marked
 * when it is set up: a server, local or not, has always validated it the moment before.
 */
export function withHotSeat(game: Game<Table>): Game<Table> {
  let validated = false;
  const marking: Game<Table> = {
    ...game,
    validateSetupData(setupData, numPlayers): string | undefined {
      const fault = game.validateSetupData?.(setupData, numPlayers);
      validated = fault === undefined;
      return fault;
    },
    setup(this: Game<Table> | undefined, context, setupData): Table {
      // Where a program has put in its own check, there is no telling.
      const hotSeat = !validated && this?.validateSetupData === marking.validateSetupData;
      validated = false;
      const table = game.setup?.(context, setupData) as Table;
      return hotSeat ? { ...table, hotSeat } : table;
    },
    playerView: ({ G, ctx, playerID }) =>
      game.playerView?.({ G, ctx, playerID: playerID ?? (G.hotSeat ? ctx.currentPlayer : null) }),
  };
  return marking;
}
