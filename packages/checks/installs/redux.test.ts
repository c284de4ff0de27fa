import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { install, newProject, pack, run, scratch } from '../src/project';
import { LIBRARIES, ROOT } from '../src/workspace';

const TOOLKIT = '@reduxjs/toolkit@2.17.0';
const FLAGS = '--strict --noUncheckedIndexedAccess --skipLibCheck --target es2022 --module node16'.split(' ');

const folder = scratch();
const project = newProject(folder);
beforeAll(() => install(project, TOOLKIT, ...LIBRARIES.map((name) => pack(name, folder))), 600_000);
afterAll(() => rmSync(folder, { recursive: true }));

/** What a program prints, once it has compiled. */
function compileAndRun(name, code) {
  writeFileSync(join(project, `${name}.ts`), code);
  run(project, join(ROOT, 'node_modules/.bin/tsc'), ...FLAGS, `${name}.ts`);
  return run(project, 'node', `${name}.js`);
}

/** Plays a whole game through a store, and beside it. */
const reducerFor = (name) => `
import { configureStore, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { legalMoves, newGame, play, status, undo } from '@games/${name}';

const { actions, reducer } = createSlice({
  name: 'table',
  initialState: { game: newGame() },
  reducers: {
    played(state, { payload: move }: PayloadAction<Parameters<typeof play>[1]>) {
      state.game = play(state.game, move);
    },
    undone(state) {
      state.game = undo(state.game);
    },
  },
});
const store = configureStore({ reducer });

let game = newGame();
for (let [move] = legalMoves(game); move !== undefined; [move] = legalMoves(game)) {
  game = play(game, move);
  for (const action of [actions.played(move), actions.undone(), actions.played(move)]) store.dispatch(action);
}
const stored = store.getState().game;
console.log(JSON.stringify({
  over: status(stored).over,
  same: JSON.stringify(stored) === JSON.stringify(game),
  frozen: [stored, stored.moves, game.options, game.moves, ...game.moves].every(Object.isFrozen),
}));

export function tamper(): void {
  // @ts-expect-error: the types say that a game is frozen, too.
  game.moves.pop();
  // @ts-expect-error
  game.moves = [];
}`;

test.each(LIBRARIES)(
  "Redux Toolkit's ordinary reducer plays %s with no cast, and the game stays frozen",
  (name) => {
    expect(JSON.parse(compileAndRun(name, reducerFor(name)))).toEqual({
      over: true,
      same: true,
      frozen: true,
    });
  },
);

test("Pick15's and the dice game's results can be kept in a store", () => {
  const code = `
    import { createNextState } from '@reduxjs/toolkit';
    import * as dice from '@games/fullhouse-dice';
    import * as pick15 from '@games/pick15';
    const results = () => ({
      win: pick15.checkWin([...'XXX      ']),
      pick15: pick15.status([2, 9, 7, 5, 6].reduce(pick15.play, pick15.newGame())),
      dice: dice.status(dice.play(dice.newGame(), dice.rollDice())),
    });
    const state = createNextState({ now: results() }, (draft) => { draft.now = results(); });
    console.log(state.now.win.winner, state.now.pick15.winner, state.now.dice.phase);`;
  expect(compileAndRun('results', code)).toBe('X red place\n');
});

test('a bowling sheet and its scorecard can be kept in a store', () => {
  const code = `
    import { createNextState } from '@reduxjs/toolkit';
    import { type Roll, scorecard, setBall } from '@games/bowling';
    const frames: Roll[][] = [[{ standing: [7, 10] }]];
    const state = createNextState({ frames, card: scorecard(frames) }, (draft) => {
      draft.frames = setBall(draft.frames, { frame: 1, ball: 2, mark: '/' });
      draft.card = scorecard(draft.frames);
    });
    console.log(state.card.frames[0].result);`;
  expect(compileAndRun('sheet', code)).toBe('spare\n');
});

test("a scorecard's tenth frame is there under noUncheckedIndexedAccess", () => {
  const code = `
    import { scorecard } from '@games/bowling';
    const rolls: number[] = Array(12).fill(10);
    console.log(String(scorecard(rolls).frames[9].runningTotal));`;
  expect(compileAndRun('tenth', code)).toBe('300\n');
});
