import { readFileSync } from 'node:fs';
import { refusal } from '@games/core/testing';
import { expect, test } from 'vitest';
import * as b from './index';
import { reasonsIn } from './testing/reasons';

const lane = b.newGame({ players: ['Ann', 'Bo'] });
const saved = (moves) => () => b.restore({ ...lane, moves });
const fivePin = { variant: 'five-pin' };

// biome-ignore format: a line for each
const REASONS = {
  'doubtful-ten': [() => b.parse('X 10')],
  'doubtful-sign': [() => b.parse('8-2, 7-1'), { word: '8-2', sign: '-' }],
  'final-scores': [() => b.parse('145 162 181'), { scores: [145, 162] }],
  'not-notation': [() => b.parse(7), { given: '7' }],
  'text-too-large': [() => b.parse(' '.repeat(70_000)), { most: 65_536 }],
  'unknown-mark': [() => b.parse('Q'), { given: '"Q"' }],
  'misplaced-spare': [() => b.parse('/')],
  'misplaced-strike': [() => b.parse('7 X')],
  'marks-after-game': [() => b.parse(`${'X'.repeat(13)} `), { given: '"X"' }],
  'too-many-frames': [() => b.parseFrames(Array(11).fill('X'))],
  'too-many-balls': [() => b.score([[1, 1, 1]])],
  'ball-missing': [() => b.score([[1], [1]])],
  'game-over': [() => b.score(Array(13).fill(10))],
  'unfinished-game': [() => b.finalScore([])],
  'not-rolls': [() => b.score(7), { given: '7' }],
  'whole-lane': [() => b.score(lane)],
  'roll-and-mark': [() => b.setBall([], { frame: 1, ball: 1, roll: 1, mark: '1' })],
  'not-a-roll': [() => b.score([-1]), { given: '-1' }],
  'too-many-pins': [() => b.score([6, 7]), { standing: 4, pins: 7 }],
  'impossible-count': [() => b.score([1], fivePin), { pins: 1 }],
  'not-a-split': [() => b.score([{ pins: 9, split: true }])],
  'not-pins': [() => b.score([{ standing: [11] }])],
  'not-ten-pins': [() => b.isSplit([11])],
  'fallen-pins': [() => b.score([{ standing: [1] }, { standing: [2] }])],
  'other-count': [() => b.score([{ standing: [1], pins: 2 }]), { pins: 9, given: '2' }],
  'is-a-split': [() => b.score([{ standing: [7, 10], split: false }])],
  'not-a-flag': [() => b.score([{ pins: 7, foul: 'false' }]), { field: 'foul', given: '"false"' }],
  'other-variant': [() => b.score({ rolls: [], variant: 'no-tap' }, fivePin), { variant: 'no-tap', expected: 'five-pin' }],
  'other-score': [() => b.stats([{ rolls: [7], score: 8 }]), { stated: 8, score: 7 }],
  'not-a-ball': [() => b.setBall([], { frame: 1, ball: 4, roll: 1 }), { given: '4' }],
  resigned: [() => b.playFor(b.play(lane, { resign: true }), 0, 7), { name: 'Ann' }],
  'no-fouls': [() => b.score(['F'], { variant: 'duckpin' })],
  'foul-needs-pins': [() => b.score(['F'], fivePin)],
  'not-a-target': [() => b.neededFor([], null), { given: 'null' }],
  'not-games': [() => b.stats(7), { given: '7' }],
  'not-scores': [() => b.average([])],
  'not-a-percent': [() => b.handicap(1, { basis: 1, percent: 0.9 }), { given: '0.9' }],
  'out-of-range': [() => b.average([451]), { least: 0, most: 450, given: '451' }],
  'not-a-name': [() => b.addPlayer(lane, 7), { given: '7' }],
  'blank-name': [() => b.addPlayer(lane, '')],
  'name-too-long': [() => b.addPlayer(lane, 'a'.repeat(201)), { most: 200 }],
  'no-bowlers': [() => b.newGame({ players: [] })],
  'too-many-bowlers': [() => b.newGame({ players: Array(101).fill('a') }), { most: 100 }],
  'not-handicaps': [() => b.newGame({ handicaps: [] }), { bowlers: 1 }],
  'not-a-seat': [() => b.removePlayer(lane, 2), { most: 1, given: '2' }],
  'out-of-turn': [() => b.play(lane, { player: 1, pins: 7 }), { toMove: 'Ann', given: '1' }],
  'not-a-frame': [() => b.setFrame(lane, { player: 0, frame: 0 }), { given: '0' }],
  'frame-not-reached': [() => b.setFrame(lane, { player: 0, frame: 2 }), { name: 'Ann' }],
  'not-an-edit': [saved([{ edit: 7, player: 0 }]), { given: '7' }],
  'too-many-edits': [saved(Array(1001).fill({ edit: 'rename', player: 0, name: 'a' })), { most: 1000 }],
  'not-a-move': [() => b.formatMove(16), { given: '16' }],
};

test.each(Object.entries(REASONS))('%s has its facts', (reason, [attempt, facts]) => {
  expect(refusal(attempt).details).toStrictEqual({ reason, ...facts });
});

test('every reason is tried above', () => {
  const tables = ['input', 'notation', 'lane'].map((folder) =>
    readFileSync(new URL(`${folder}/refusals.ts`, import.meta.url), 'utf8'),
  );
  expect(Object.keys(REASONS)).toEqual(expect.arrayContaining(tables.flatMap(reasonsIn)));
});

const change = (frames, frame, ball, roll) => () => b.setBall(frames, { frame, ball, roll });
const begun = [10, 10, 3, 4].reduce(b.play, lane);

// biome-ignore format: a line for each
test.each([
  [() => b.score(7), []],
  [() => b.score([10, 10, 6, 7]), [3]],
  [() => b.score([[10], [6, { pins: 7 }]]), [1, 1, 'pins']],
  [() => b.score([[10], [6], [7]]), [1]],
  [() => b.score([[10], [], [], [7]]), [1]],
  [() => b.score([[10], 6]), [1]],
  [() => b.score([[10, 1]]), [0, 1]],
  [() => b.score([3, { pins: 7, isFoul: true }]), [1, 'isFoul']],
  [() => b.score([{ pins: 7, foul: 0 }]), [0, 'foul']],
  [() => b.score([{ pins: 9, split: true }]), [0, 'split']],
  [() => b.score([{ standing: [0] }]), [0, 'standing']],
  [() => b.score({ rolls: [3, 8] }), ['rolls', 1]],
  [() => b.score({ rolls: [], varient: 'no-tap' }), ['varient']],
  [() => b.score({ rolls: [], variant: 'no-tap' }, fivePin), ['variant']],
  [() => b.score([], { variant: 'nine-pin' }), ['variant']],
  [() => b.score([], { gaps: 'false' }), ['gaps']],
  [() => b.finalScore([], { gaps: true }), ['gaps']],
  [() => b.format([], { miss: '0' }), ['miss']],
  [() => b.parse('S9'), []],
  [() => b.parse('X', { before: [3, 8] }), ['before', 1]],
  [() => b.parse('X', { ten: 10 }), ['ten']],
  [() => b.parse('X', { total: '10' }), ['total']],
  [() => b.parse('X', { among: 7 }), ['among']],
  [() => b.parseFrames(['X', '78']), [1]],
  [() => b.parseFrames(['X', 7]), [1]],
  [() => b.parseRoll('S9'), []],
  [() => b.legalRolls([], { at: { frame: 1, ball: 2 } }), ['at', 'ball']],
  [() => b.renderSheet([{ name: 'Ann', rolls: [] }, { name: '', rolls: [] }]), [1, 'name']],
  [() => b.renderSheet([{ name: 'Ann', rolls: [11] }]), [0, 'rolls', 0]],
  [change([], 11, 1, 5), ['frame']],
  [change([[10]], 1, 2, 0), ['ball']],
  [change([[7]], 1, 2, 4), ['roll']],
  [change([7, 4], 2, 1, 4), [1]],
  [() => b.rotation([], { bowlers: 2 }), ['format']],
  [() => b.rotation([], { format: 'baker' }), ['bowlers']],
  [() => b.stats([[], { rolls: [3, 8] }]), [1, 'rolls', 1]],
  [() => b.stats([{ score: 178, date: 'May' }]), [0, 'date']],
  [() => b.stats([{ score: 301 }]), [0, 'score']],
  [() => b.stats([], { series: 0 }), ['series']],
  [() => b.stats([], { live: 1 }), ['live']],
  [() => b.average([150, -1]), [1]],
  [() => b.handicap(150, { basis: -1, percent: 90 }), ['basis']],
  [() => b.handicap(150, { basis: 200, percent: 0.9 }), ['percent']],
  [() => b.newGame({ players: ['Ann', 7] }), ['players', 1]],
  [() => b.newGame({ handicaps: ['20'] }), ['handicaps', 0]],
  [() => b.play(lane, { player: 'Bo', pins: 7 }), ['player']],
  [() => b.playFor(lane, 2, 7), []],
  [() => b.playFor(lane, 1, { pins: 11 }), ['pins']],
  [() => b.addPlayer(lane, ''), []],
  [() => b.outlook(lane, 2), []],
  [() => b.setFrame(begun, { player: 0, frame: 2, rolls: [3, 8] }), ['rolls', 1]],
  [() => b.setFrame(begun, { player: 0, frame: 1, rolls: 10 }), ['rolls']],
  [() => b.setFrame(begun, { player: 0, frame: 1, rolls: [10], ball: 2 }), ['ball']],
  [() => b.setRolls(begun, { player: 0, rolls: [3, 8] }), ['rolls', 1]],
  [() => b.removePlayer({ ...lane, moves: [11] }, 0), ['moves', 0]],
  [saved([{ edit: 'ball', player: 1, roll: 11 }]), ['moves', 0, 'roll']],
  [saved([{ edit: 'add', name: 'Cy', handicap: 20 }]), ['moves', 0, 'handicap']],
])('%s points at %j', (attempt, path) => {
  expect(refusal(attempt).path).toEqual(path);
});
