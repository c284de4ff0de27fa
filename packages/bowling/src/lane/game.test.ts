import { describeLaws, expectRefusal, playAll, refusal, spoil } from '@games/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COUNTS, framesOf, strikes, totalOf, wholeGames } from '../bowling.model';
import * as bowling from '../index';

const {
  actors,
  addPlayer,
  newGame,
  play,
  removePlayer,
  renamePlayer,
  restore,
  seats,
  setFrame,
  status,
  undo,
} = bowling;
const TWO = { players: ['Ann', 'Bo'] };
const rollsOf = (game) => status(game).players.map(({ rolls }) => rolls);

const asObject = (roll) => (roll === 'F' ? { pins: 0, foul: true } : { pins: roll });
describeLaws(bowling, TWO, COUNTS, asObject);
for (const variant of bowling.VARIANTS.slice(1)) describeLaws(bowling, { variant }, COUNTS, asObject);

test.each(bowling.VARIANTS)('in %s bowlers take turns by frame, and the best score wins', (variant) => {
  const property = fc.property(fc.array(wholeGames(variant), { minLength: 1, maxLength: 3 }), (all) => {
    const players = all.map((_, seat) => `Seat ${seat}`);
    let game = newGame({ variant, players });
    for (let frame = 0; frame < 10; frame++) {
      for (const [seat, rolls] of all.entries()) {
        expect([actors(game), status(game).winner, status(game).over]).toEqual([[seat], null, false]);
        game = framesOf(rolls, variant)[frame].reduce(play, game);
      }
    }
    const scores = all.map((rolls) => totalOf(rolls, variant));
    const best = players.filter((_, seat) => scores[seat] === Math.max(...scores));
    expect(rollsOf(game)).toEqual(all);
    expect(seats(game)).toEqual(players.map((name, seat) => ({ name, score: scores[seat] })));
    expect(status(game)).toMatchObject({ over: true, variant, winner: best.length === 1 ? best[0] : null });
  });
  fc.assert(property, { numRuns: 25 });
});

test('a tie has no winner, and the default bowler has a name', () => {
  expect(status(playAll(bowling, strikes(24), TWO))).toMatchObject({ over: true, winner: null });
  expect(status(playAll(bowling, strikes(12))).winner).toBe('Bowler');
});

test('a correction changes that frame alone, and can be undone and saved', () => {
  const property = fc.property(wholeGames('ten-pin'), wholeGames('ten-pin'), fc.nat(9), (old, other, i) => {
    const frames = framesOf(old, 'ten-pin');
    const game = playAll(
      bowling,
      frames.flatMap((frame) => [...frame, ...frame]),
      TWO,
    );
    const rolls = framesOf(other, 'ten-pin')[i];
    const corrected = setFrame(game, { player: 1, frame: i + 1, rolls });
    expect(rollsOf(corrected)).toEqual([old, frames.with(i, rolls).flat()]);
    expect(undo(corrected)).toEqual(game);
    expect(restore(JSON.stringify(corrected))).toStrictEqual(corrected);
  });
  fc.assert(property, { numRuns: 40 });
});

test("only a bowler's latest frame can be left unfinished", () => {
  const game = playAll(bowling, [10, 10, 3, 4, 5], TWO);
  const reopened = setFrame(game, { player: -0, frame: 2, rolls: [{ pins: 3 }] });
  expect([actors(reopened), rollsOf(play(reopened, 7))]).toEqual([
    [0],
    [
      [10, 3, 7],
      [10, 5],
    ],
  ]);
  expect(reopened.moves.at(-1)).toStrictEqual({ edit: 'frame', player: 0, frame: 2, rolls: [3] });
  expect(rollsOf(setFrame(game, { player: 0, frame: 2, rolls: [] }))).toEqual([[10], [10, 5]]);
  for (const [frame, rolls] of [
    [1, [3]],
    [1, []],
    [4, [3]],
    [1, [10, 1]],
  ]) {
    expect(refusal(() => setFrame(game, { player: 0, frame, rolls })).code).toBe('bad-frame');
  }
});

test('a frame that the bowler has not reached cannot be set', () => {
  const set = (frame) => setFrame(newGame(TWO), { player: 1, frame, rolls: [10] });
  expect(rollsOf(set(1))).toEqual([[], [10]]);
  expectRefusal(() => set(2), 'bad-frame', '"Bo" has not reached frame 2', { frame: 2 });
});

test('bowlers join, catch up, leave and are renamed', () => {
  let game = addPlayer(playAll(bowling, [10, 10, 10, 10, 3], TWO), 'Cy');
  expect([game, play(game, 10), [10, 10].reduce(play, game)].map(actors)).toEqual([[2], [2], [0]]);
  game = renamePlayer(removePlayer(play(game, 10), 1), 1, 'Di');
  expect(seats(game)).toEqual([
    { name: 'Ann', score: 39 },
    { name: 'Di', score: 10 },
  ]);
  expect(restore(JSON.stringify(game))).toStrictEqual(game);
});

test.each([
  [() => newGame({ players: [] }), 'bad-player', 'A lane needs a list of at least one bowler'],
  [() => newGame({ players: 'Ann' }), 'bad-player', 'A lane needs a list of at least one bowler'],
  [() => removePlayer(newGame(), 0), 'bad-player', 'A lane needs a list of at least one bowler'],
  [() => newGame({ players: [' '] }), 'bad-player', 'A name cannot be blank'],
  [() => addPlayer(newGame(), Array(201)), 'bad-player', 'A name must be a text, not a list'],
  [() => renamePlayer(newGame(), 0, 'a'.repeat(201)), 'too-large', 'A name can have 200 characters at most'],
  [() => renamePlayer(newGame(TWO), 2, 'Cy'), 'bad-player', 'The player must be 0 to 1, not 2'],
  [
    () => addPlayer(newGame({ players: Array(100).fill('A') }), 'B'),
    'too-large',
    'A lane can have 100 bowlers at most',
  ],
  [
    () => setFrame(newGame(), { player: 0, frame: 11, rolls: [] }),
    'bad-frame',
    'The frame must be 1 to 10, not 11',
  ],
])('refusal %#', (attempt, code, message) => expectRefusal(attempt, code, message));

test('an edit is not a ball, and an unknown one is not restored', () => {
  expect(refusal(() => play(newGame(), { edit: 'add', name: 'Bo' })).code).toBe('unknown-field');
  const save = { ...newGame(), moves: [{ edit: 'swap', player: 0 }] };
  expectRefusal(() => restore(save), 'bad-move', 'Saved move 1: "swap" is not an edit', { move: 1 });
});

test('the largest game that can be built can be restored', () => {
  // JSON spends six characters on each of these.
  const name = '\x01'.repeat(200);
  const moves = [
    ...Array(3000).fill({ standing: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] }),
    ...Array(1000).fill({ edit: 'rename', player: 99, name }),
  ];
  const game = restore(
    JSON.stringify({ ...newGame({ variant: 'duckpin', players: Array(100).fill(name) }), moves }),
  );
  expect(status(game).over).toBe(true);
  expectRefusal(() => renamePlayer(game, 0, 'Ann'), 'too-large', 'A game can have 1,000 edits at most');
});

test('a foul whose pins count is saved with them', () => {
  const fouled = playAll(bowling, [{ pins: 5, foul: true }], { variant: 'five-pin' });
  expect(rollsOf(restore(JSON.stringify(fouled)))).toEqual([[{ pins: 5, foul: true }]]);
});

test('the rolls that status hands out are copies', () => {
  const game = playAll(bowling, [{ standing: [7, 10] }, 1, { pins: 8, split: true }]);
  const before = structuredClone([game, status(game)]);
  spoil(status(game));
  expect([game, status(game)]).toEqual(before);
});
