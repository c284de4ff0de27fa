import { refusalOf } from '@games/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as model from './bowling.model';
import { format } from './format';
import { readLine } from './line';
import { readText } from './parse';
import { parsePlainTenPin, plainTenPinCard } from './plain-ten-pin';
import { totalOf } from './points';
import { scorecardOf } from './scorecard';
import { scoreCounts } from './steps';
import { TEN_PIN } from './variants';

function expectAsGeneral(rolls) {
  const line = readLine(rolls, TEN_PIN);
  const card = scorecardOf(line);
  const plain = !rolls.includes('F');
  expect(scoreCounts(rolls)).toBe(plain ? totalOf(line) : -1);
  expect(plainTenPinCard(rolls)).toEqual(plain && card.over ? card : undefined);
  expect(parsePlainTenPin(format(rolls))).toEqual(plain && card.over ? rolls : undefined);
}

test('the fast paths agree with the general code on any game', () => {
  fc.assert(fc.property(model.games('ten-pin', false), expectAsGeneral));
  fc.assert(fc.property(model.games('ten-pin'), expectAsGeneral));
});

test('and on every frame, after every kind of bonus', () => {
  for (const before of [
    [0, 0, 0, 0],
    [0, 0, 5, 5],
    [0, 0, 10],
    [10, 10],
  ]) {
    for (const opening of [0, 6, 7]) {
      model.everyFrameAfter([...model.strikes(opening), ...before], 'ten-pin').forEach(expectAsGeneral);
    }
  }
});

test('the fast reader takes no text that the general one reads otherwise', () => {
  const marks = ['', ...'-0159/X'];
  const words = marks.flatMap((a) => marks.flatMap((b) => marks.map((c) => a + b + c)));
  let taken = 0;
  for (const text of words.flatMap((word) => [`${'X '.repeat(9)}${word}`, `${word} ${'81 '.repeat(8)}81`])) {
    const rolls = parsePlainTenPin(text);
    if (!rolls) continue;
    taken++;
    expect(refusalOf(() => readText(text, TEN_PIN))).toBeUndefined();
    expect(rolls).toEqual(readText(text, TEN_PIN));
  }
  expect(taken).toBeGreaterThan(50);
  expect(parsePlainTenPin([format(model.strikes(12))])).toBeUndefined();
});
