import { refusalOf } from '@games/core';
import { expectRefusal, JUNK, refusal } from '@games/core/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as model from '../bowling.model';
import { finalScore, legalRolls, score, scorecard, VARIANTS } from '../index';

function expectAsModel(rolls, variant) {
  const options = { variant };
  const frames = model.framesOf(rolls, variant);
  const points = model.pointsOf(rolls, variant);
  const total = model.totalOf(rolls, variant);
  const counts = model.nextCounts(rolls, variant);
  const over = frames.length > 10;
  const card = scorecard(rolls, options);
  let running = 0;
  expect([score(rolls, options), score(frames, options), card.total]).toEqual([total, total, total]);
  expect(card.frames.map(({ rolls, score, runningTotal }) => [rolls, score, runningTotal])).toEqual(
    Array.from({ length: 10 }, (_, i) => {
      running += points[i]?.points;
      return [frames[i] ?? [], ...(points[i]?.settled ? [points[i].points, running] : [null, null])];
    }),
  );
  expect([card.over, card.maxPossible, legalRolls(rolls, options)]).toEqual([
    over,
    model.bestOf(rolls, variant),
    counts,
  ]);
  const standing = counts.findLast((count) => count !== 'F');
  expect(card.frames.flatMap((frame) => frame.counts)).toEqual(
    frames.flatMap((frame) => model.valuesOf(frame, variant)),
  );
  expect(card.next).toEqual(over ? null : { frame: frames.length, ball: frames.at(-1).length + 1, standing });
  if (over) expect(finalScore(rolls, options)).toBe(total);
  else expect(refusal(() => finalScore(rolls, options)).code).toBe('unfinished-game');
}

describe.each(VARIANTS)('%s agrees with the model', (variant) => {
  test('on whole and unfinished games', () => {
    fc.assert(fc.property(model.games(variant), (rolls) => expectAsModel(rolls, variant)));
  });

  test.each([8, 9])('on every way to bowl a frame after %i strikes', (count) => {
    for (const rolls of model.everyFrameAfter(model.strikes(count, variant), variant))
      expectAsModel(rolls, variant);
  });

  test('on which balls are illegal', () => {
    const property = fc.property(model.games(variant), (rolls) => {
      const legal = model.nextCounts(rolls, variant);
      for (const count of model.COUNTS.filter((each) => !legal.includes(each))) {
        const { frame } = refusal(() => score([...rolls, count], { variant }));
        expect(frame).toBe(Math.min(model.framesOf(rolls, variant).length, 10));
      }
    });
    fc.assert(property);
  });
});

test('the known games', () => {
  const game = [10, 8, 2, 3, 6, 10, 9, 1, 8, 2, 10, 9, 1, 9, 0, 10, 10, 10];
  expect(scorecard(game).frames.map(({ runningTotal }) => runningTotal)).toEqual([
    20, 33, 42, 62, 80, 100, 120, 139, 148, 178,
  ]);
  expect(finalScore(Array(20).fill(0))).toBe(0);
  expect(VARIANTS.map((variant) => scorecard([], { variant }).maxPossible)).toEqual([
    300, 300, 300, 300, 300, 300, 450,
  ]);
});

test.each([
  ['ten-pin', 2, 3],
  ['current-frame', 2, 2],
  ['candlepin', 3, 3],
])('%s has %i boxes a frame and %i in the tenth', (variant, boxes, tenth) => {
  expect(scorecard([], { variant }).frames.map((frame) => frame.boxes)).toEqual([
    ...Array(9).fill(boxes),
    tenth,
  ]);
});

test.each([
  [[10, 10, 6, 7], 'too-many-pins', 'Frame 3, ball 2: only 4 pins are standing, not 7', 3, 2],
  [[9, 2], 'too-many-pins', 'Frame 1, ball 2: only 1 pin is standing, not 2', 1, 2],
  [
    [...model.strikes(10), 6, 10],
    'too-many-pins',
    'Frame 10, ball 3: only 4 pins are standing, not 10',
    10,
    3,
  ],
  [[1, '7'], 'bad-roll', 'Frame 1, ball 2: a ball must be a count of pins, not "7"', 1, 2],
  [model.strikes(13), 'game-over', 'The game is over after frame 10', 10],
  [[[10], [7], [2]], 'bad-frame', 'Frame 2, ball 2: this ball is missing', 2, 2],
  [[[10], [], [2]], 'bad-frame', 'Frame 2, ball 1: this ball is missing', 2, 1],
  [[[10, 0]], 'bad-frame', 'Frame 1 has too many balls', 1],
  [[[10], 7], 'bad-roll', 'Rolls must be a list, not 7'],
])('%j is refused', (rolls, code, message, frame, ball) => {
  expectRefusal(() => score(rolls), code, message, { frame, ball });
});

test('the three-ball games say what they refuse', () => {
  const place = { frame: 1, ball: 2 };
  const after13 = (roll) => () => score([13, roll], { variant: 'five-pin' });
  expectRefusal(after13(3), 'too-many-pins', 'Frame 1, ball 2: only 2 points are standing, not 3', place);
  expectRefusal(after13(1), 'impossible-pins', 'Frame 1, ball 2: the standing pins cannot give 1', place);
  const needsPins = "Frame 1, ball 2: a foul's pins count here, so give them: 13F, or { pins, foul }";
  expectRefusal(after13('F'), 'foul-unsupported', needsPins, place);
  for (const foul of ['F', { pins: 1, foul: true }]) {
    const attempt = () => score([7, foul], { variant: 'duckpin' });
    expectRefusal(attempt, 'foul-unsupported', 'Frame 1, ball 2: this variant cannot score a foul', place);
  }
});

test("candlepin's later fouls lose the ball, and the pins that fell fairly count", () => {
  const scores = [
    [7, 2, 'F'],
    [7, 'F', 2],
    [10, 7, 2, 'F'],
    [10, 7, 'F', 3],
  ];
  expect(scores.map((rolls) => score(rolls, { variant: 'candlepin' }))).toEqual([9, 9, 28, 27]);
});

test('finalScore says where an unfinished game stops', () => {
  expectRefusal(() => finalScore([7]), 'unfinished-game', 'Frame 1, ball 2: the game is not finished', {
    frame: 1,
    ball: 2,
  });
});

test('junk is refused wherever it stands', () => {
  for (const read of [score, finalScore, scorecard]) {
    for (const junk of JUNK) {
      refusal(() => read(junk));
      refusal(() => read([0, junk, ...Array(18).fill(0)]));
      expect(refusal(() => read([], junk)).code).toBe('bad-option');
    }
    expect(refusal(() => read(Array(20))).code).toBe('bad-roll');
  }
  expectRefusal(
    () => score([], { variant: 'lawn' }),
    'bad-option',
    `The variant must be one of ${VARIANTS.join(', ')}, not "lawn"`,
  );
});

test('minus zero is kept as zero', () => {
  expect(scorecard([-0]).frames[0].rolls).toEqual([0]);
  expect(scorecard(Array(20).fill(-0))).toEqual(scorecard(Array(20).fill(0)));
});

test('the loop for ten-pin counts scores or refuses every ending as the rules do', () => {
  const counts = [-1, 0, 1, 5, 9, 10, 11, 0.5];
  const endings = [0, 1, 2, 3, 4, 5].flatMap((length) =>
    Array(length)
      .fill()
      .reduce((some) => some.flatMap((rolls) => counts.map((count) => [...rolls, count])), [[]]),
  );
  const wrong = endings.filter((ending) => {
    const rolls = [...model.strikes(8), ...ending];
    const legal =
      ending.every((count) => Number.isInteger(count) && count >= 0) && model.framesOf(rolls, 'ten-pin');
    return legal ? score(rolls) !== model.totalOf(rolls, 'ten-pin') : !refusalOf(() => score(rolls));
  });
  expect(wrong).toEqual([]);
});

test('in the two-ball games a foul scores nothing, whatever fell', () => {
  for (const foul of [
    { pins: 7, foul: true },
    { standing: [7, 10], foul: true },
    { pins: 10, foul: true },
  ]) {
    expect(scorecard([foul, 10, 4])).toEqual(scorecard(['F', 10, 4]));
  }
  expect(score([{ pins: 7, foul: false }])).toBe(7);
  expect(refusal(() => score([7, { pins: 5, foul: true }])).code).toBe('too-many-pins');
});

test("a five-pin foul's pins count, and it takes 15 off a total that never goes below 0", () => {
  const options = { variant: 'five-pin' };
  const property = fc.property(
    model.games('five-pin'),
    fc.uniqueArray(fc.nat(20), { maxLength: 4 }),
    (counts, at) => {
      const rolls = counts.map((pins, i) => (at.includes(i) ? { pins, foul: true } : pins));
      const penalty = 15 * at.filter((i) => i < counts.length).length;
      const { total, maxPossible, over, frames } = scorecard(rolls, options);
      expect([total, score(rolls, options)]).toEqual(
        Array(2).fill(Math.max(model.totalOf(counts, 'five-pin') - penalty, 0)),
      );
      expect(maxPossible).toBe(Math.max(model.bestOf(counts, 'five-pin') - penalty, 0));
      if (over) expect(frames[9].runningTotal).toBe(total);
    },
  );
  fc.assert(property);
  const { frames } = scorecard([{ standing: [1], foul: true }, 0, 0, 5, 0, 0], options);
  expect(frames.slice(0, 2)).toMatchObject([
    { rolls: [{ standing: [1], foul: true }, 0, 0], marks: ['LF', '-', '-'], score: 13, runningTotal: 0 },
    { score: 5, runningTotal: 3 },
  ]);
});

test('a scorecard gives back a count marked as a split whole, and as a copy', () => {
  const split = { pins: 8, split: true };
  const [given] = scorecard([split, 1]).frames[0].rolls;
  expect(given).toEqual({ pins: 8, split: true });
  expect(given).not.toBe(split);
});
