import { expectRefusal, refusal } from '@games/core/testing';
import { expect, test } from 'vitest';
import * as bowling from '../index';

const { formatMove, history, moveError, newGame, parseMove, play, playFor, rewind } = bowling;
const lane = newGame({ players: ['Ann', 'Bo'] });

test('the history has the seat of that time for each ball, and null for an edit', () => {
  const steps = [
    (game) => playFor(game, 1, { standing: [7] }),
    (game) => bowling.removePlayer(game, 0),
    (game) => play(game, { standing: [] }),
    (game) => bowling.addPlayer(game, 'Cy'),
    (game) => play(game, 'F'),
    (game) => bowling.renamePlayer(game, 1, 'Di'),
    (game) => bowling.setHandicap(game, 1, 20),
    (game) => bowling.setFrame(game, { player: 0, frame: 1, rolls: [7, 2] }),
  ];
  const game = steps.reduce((before, step) => step(before), lane);
  expect(history(game).map(({ actor, move }) => `${actor}: ${formatMove(move)}`)).toEqual([
    '1: leave 7',
    'null: remove seat 0',
    '0: leave -',
    'null: add "Cy"',
    '1: F',
    'null: seat 1 is "Di"',
    'null: seat 1 handicap 20',
    'null: seat 0 frame 1: 7 2',
  ]);
  expect(rewind(game, 1)).toEqual(steps[0](lane));
});

test.each([
  ['S8', { pins: 8, split: true }],
  ['leave 7 10', { standing: [7, 10] }],
  ['leave -', { standing: [] }],
  ['7F', { pins: 7, foul: true }],
  ['leave 1 2F', { standing: [1, 2], foul: true }],
  ['leave -F', { standing: [], foul: true }],
])('%s is written and read', (text, roll) => {
  expect([formatMove(roll), parseMove(text, lane)]).toEqual([text, roll]);
});

test('a typed mark is read for the bowler who is up', () => {
  expect([parseMove('x', lane), parseMove('/', play(lane, 7)), parseMove('leave  7', lane)]).toEqual([
    10,
    3,
    { standing: [7] },
  ]);
  for (const text of ['leave', 'leave 7 x', 'I leave 7', '7F1'])
    expect(refusal(() => parseMove(text, lane)).code).toBe('bad-notation');
  expect(refusal(() => parseMove('7', Array(24).fill(10).reduce(play, lane))).code).toBe('game-over');
});

test('what is no move has no text', () => {
  expectRefusal(() => formatMove({ edit: 'swap' }), 'bad-move', 'A move is a roll or an edit, not "swap"');
  expect(refusal(() => formatMove({ standing: 7 })).code).toBe('bad-move');
});

test('a ball that names a player is never given to another', () => {
  for (const player of [0, 'Ann']) expect(play(lane, { player, pins: 7 })).toEqual(play(lane, 7));
  expectRefusal(
    () => play(lane, { player: 'Bo', pins: 7 }),
    'wrong-player',
    'This ball is for "Ann", not "Bo"',
  );
  expect(refusal(() => playFor(lane, 1, { player: 0, pins: 7 })).code).toBe('wrong-player');
});

test("a lane's refusal names the bowler, if they have a name", () => {
  const cause = 'Frame 1, ball 1: only 10 pins are standing, not 11';
  expect(moveError(play(lane, 10), 11)).toMatchObject({
    message: `"Bo": ${cause}`,
    bowler: 'Bo',
    frame: 1,
    ball: 1,
  });
  expect(refusal(() => bowling.setFrame(lane, { player: 1, frame: 1, rolls: [11] })).bowler).toBe('Bo');
  expect(moveError(newGame(), 11).message).toBe(cause);
  expect(moveError(Array(24).fill(10).reduce(play, lane), 1).message).toBe('The game is over after frame 10');
});
