import { expect, test } from 'vitest';
import { fail } from './errors';
import { movesOf, restoreLog, undoLog } from './log';
import { expectRefusal, refusal } from './testing';

// A game in which each number must be higher than the last.
const FORMAT = 'climb/2';
const game = (...moves) => ({ format: FORMAT, options: {}, moves });
const restore = (value) =>
  restoreLog(
    value,
    FORMAT,
    () => game(),
    () => ({ last: 0 }),
    (position, move) => {
      if (move <= position.last) fail('bad-move', 'Too low');
      position.last = move;
      return move;
    },
  );

test('a save opens from text or a value, without what does not belong in it', () => {
  const save = { ...game(1, 2), note: 'hello' };
  for (const value of [save, `\ufeff${JSON.stringify(save)}\r\n`, JSON.stringify(save).padEnd(4 * 2 ** 20)]) {
    expect(restore(value)).toStrictEqual(game(1, 2));
  }
});

test('a bad save says what is wrong with it', () => {
  expectRefusal(() => restore(game(2, 1)), 'bad-move', 'Saved move 2: Too low', { move: 2 });
  expectRefusal(() => restore('{'), 'bad-save', 'The saved game is not valid JSON');
  expectRefusal(() => restore(' '.repeat(4 * 2 ** 20 + 1)), 'too-large', 'A saved game can be 4 MiB at most');
  expectRefusal(
    () => restore({ format: 'climb/10' }),
    'newer-save',
    'The game was saved as "climb/10" by a newer release',
  );
  const changes = [
    { format: 'climb/1' },
    { format: 'other/3' },
    { format: 3 },
    { options: [] },
    { moves: {} },
  ];
  for (const save of [null, ...changes.map((change) => ({ ...game(), ...change }))]) {
    expectRefusal(
      () => restore(save),
      'bad-save',
      'A saved game needs the format climb/2, options and moves',
    );
  }
});

test('what is not a game is refused', () => {
  expectRefusal(
    () => movesOf(null, FORMAT),
    'bad-game',
    'Expected a climb/2 game from newGame or restore, not null',
  );
  for (const change of [{ format: 'other/2' }, { options: null }, { moves: null }]) {
    expect(refusal(() => movesOf({ ...game(), ...change }, FORMAT)).code).toBe('bad-game');
  }
});

test('undo drops the last move, and returns the empty game itself', () => {
  const empty = game();
  expect(undoLog(game(1, 2, 3), FORMAT)).toEqual(game(1, 2));
  expect(undoLog(empty, FORMAT)).toBe(empty);
});
