import { expect, test } from 'vitest';
import { resultOf } from './result';

test.each([
  [[0], { score: 0 }],
  [[2, 1], { winner: '0', scores: [2, 1] }],
  [[90, 90, 120], { winner: '2', scores: [90, 90, 120] }],
  [[120, 90, 120], { draw: true, scores: [120, 90, 120] }],
])('the scores %j give %j', (scores, result) => {
  expect(resultOf(scores.map((score) => ({ name: 'Ann', score })))).toEqual(result);
});
