import { createRequire } from 'node:module';
import { legalMoves, MAGIC_SQUARE, type Move, newGame, play, seededRandom, status } from '@games/pick15';
import type { Game, State } from 'boardgame.io';
import { type Race, sumOver } from './race';

const { CreateGameReducer, InitializeGame, ProcessGameConfig }: typeof import('boardgame.io/internal') =
  createRequire(import.meta.url)('boardgame.io/internal');

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number));

interface Board {
  owners: (string | null)[];
}

/** Classic Pick15 as a boardgame.io user would write it, with undo turned off to spare it that cost. */
const definition: Game<Board> = {
  setup: () => ({ owners: MAGIC_SQUARE.map(() => null) }),
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    take: ({ G, playerID }, cell: number) => {
      if (G.owners[cell] !== null) return 'INVALID_MOVE';
      G.owners[cell] = playerID;
      return undefined;
    },
  },
  endIf: ({ G, ctx }) => {
    const won = LINES.some((line) => line.every((cell) => G.owners[cell] === ctx.currentPlayer));
    return won ? { winner: ctx.currentPlayer } : G.owners.includes(null) ? undefined : { draw: true };
  },
};

export function* pick15Races(): Generator<Race> {
  const random = seededRandom('pick15');
  // Drawn beforehand, so that both play the same games and neither pays for the generator.
  const choices = Array.from({ length: 500 }, () =>
    Array.from({ length: 9 }, (_, i) => Math.floor(random() * (9 - i))),
  );
  const game = ProcessGameConfig(definition);
  const reducer = CreateGameReducer({ game });

  function ours(picks: number[]): number {
    let game = newGame();
    let turn = 0;
    while (!status(game).over) game = play(game, legalMoves(game)[picks[turn++] as number] as Move);
    return turn;
  }

  function peer(picks: number[]): number {
    let state: State<Board> = InitializeGame({ game, numPlayers: 2 });
    let turn = 0;
    while (!state.ctx.gameover) {
      const { owners } = state.G;
      const cell = [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((each) => owners[each] === null)[
        picks[turn++] as number
      ];
      const payload = { type: 'take', args: [cell], playerID: state.ctx.currentPlayer, credentials: '' };
      state = reducer(state, { type: 'MAKE_MOVE', payload });
    }
    return turn;
  }

  yield {
    work: 'Pick15 games / boardgame.io reducer',
    target: 'at least 100',
    faster: true,
    ours: () => sumOver(choices, ours),
    peer: () => sumOver(choices, peer),
  };
}
