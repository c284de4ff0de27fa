import { refusal } from '@games/core/testing';
import { expect, test } from 'vitest';
import { createBot } from './bots';
import {
  formatMove,
  fromPosition,
  judge,
  judgeBoard,
  newGame,
  parseMove,
  play,
  renderBoard,
  seriesStatus,
  status,
  winningTriple,
} from './index';

const opened = play(newGame(), 5);
const free = play(newGame({ variant: 'free' }), { cell: 0, number: 1 });
const won = [2, 9, 7, 5, 6].reduce(play, newGame());
const cells = (last) => [...status(opened).board.slice(1), last];

test.each([
  [() => play(opened, 5), 'cell-taken', []],
  [() => play(opened, 10), 'bad-number', []],
  [() => play(opened, { cell: 4, number: 5 }), 'cell-taken', ['cell']],
  [() => play(opened, { cell: 9, number: 5 }), 'bad-move', ['cell']],
  [() => play(opened, { cell: 4 }), 'cell-taken', ['cell']],
  [() => play(opened, { cell: 9 }), 'bad-move', ['cell']],
  [() => play(opened, { cell: 0, number: null }), 'bad-number', ['number']],
  [() => play(opened, { cell: 0, player: 0 }), 'wrong-player', ['player']],
  [() => play(free, { cell: 1 }), 'bad-number', ['number']],
  [() => play(opened, { cell: 0, number: 7 }), 'wrong-number', ['number']],
  [() => play(opened, { cell: 0, number: 2, player: 0 }), 'wrong-player', ['player']],
  [() => play(opened, { cell: 0, number: 2, player: 'green' }), 'wrong-player', ['player']],
  [() => play(opened, { cell: 0, number: 2, resign: true }), 'unknown-field', ['cell']],
  [() => play(free, { cell: 1, number: 1 }), 'number-used', ['number']],
  [() => parseMove('5@9', free), 'bad-move', []],
  [() => parseMove('0@1', free), 'bad-number', []],
  [() => formatMove({ cell: 0, number: 2, colour: 'red' }), 'unknown-field', ['colour']],
  [() => formatMove({ player: 2, resign: true }), 'wrong-player', ['player']],
  [() => winningTriple([4, 5, 4]), 'number-used', [2]],
  [() => judge({ red: [1, 0], blue: [] }), 'bad-number', ['red', 1]],
  [() => judge({ red: [1, 2], blue: [3, 1] }), 'number-used', ['blue', 1]],
  [() => judge({ red: [] }), 'bad-board', ['blue']],
  [() => judge({ red: [], blue: [], first: 'blue' }), 'unknown-field', ['first']],
  [() => judge({ red: [], blue: [] }, { first: 'X' }), 'bad-option', ['first']],
  [() => judgeBoard([null, 3, null, null, 3, null, null, null, null]), 'number-used', [4]],
  [() => fromPosition({ red: [], blue: [], variant: 'free' }), 'unknown-field', ['variant']],
  [() => fromPosition({ red: [], blue: [] }, { variant: 'big' }), 'bad-option', ['variant']],
  [() => renderBoard(cells({ number: 1, owner: 'X' })), 'bad-board', [8, 'owner']],
  [() => renderBoard(cells({ number: 0, owner: null })), 'bad-number', [8, 'number']],
  [() => renderBoard(cells({ number: 1, player: 'red' })), 'unknown-field', [8, 'player']],
  [() => seriesStatus([won, { ...won, moves: [0] }]), 'bad-number', [1, 'moves', 0]],
  [() => seriesStatus([won, opened, won], { firstTo: 1 }), 'series-over', [2]],
  [() => seriesStatus([], { alternate: 1 }), 'bad-option', ['alternate']],
  [() => createBot('smart', { mistakes: 30 }), 'bad-option', ['mistakes']],
])('%s is refused as %s at %j', (attempt, code, path) => {
  expect(refusal(attempt)).toMatchObject({ code, path });
});
