import type { Game, Plugin } from 'boardgame.io';

/** Takes the events out of `client.events`. The server never reads this, hence `movesOnly`. */
export const NO_EVENTS: Required<Game['events']> = {
  endGame: false,
  endPhase: false,
  endStage: false,
  endTurn: false,
  pass: false,
  setActivePlayers: false,
  setPhase: false,
  setStage: false,
};

interface Action {
  allowed: boolean;
}

/** Has the server throw away any action but the setup, at turn 0, and a move. */
export const movesOnly: Plugin<Action, Action> = {
  name: 'movesOnly',
  api: ({ ctx }) => ({ allowed: ctx.turn === 0 }),
  fnWrap:
    (method, type) =>
    (context, ...args) => {
      if (type === 'MOVE') (context.movesOnly as Action).allowed = true;
      return method(context, ...args);
    },
  flush: ({ api }) => api,
  isInvalid: ({ data }) => !data.allowed && 'Clients may not call events',
};
