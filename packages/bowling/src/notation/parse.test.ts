import { expectRefusal, JUNK, refusal } from '@games/core/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { everyFrameAfter, framesOf, games, strikes } from '../bowling.model';
import { format, parse, parseFrames, parseRoll, scorecard, VARIANTS } from '../index';

const NINE = 'X X X X X X X X X';
const SPLIT = { pins: 8, split: true };

describe.each(VARIANTS)('in %s', (variant) => {
  const options = { variant };
  // No-tap writes a first-ball nine as a strike.
  const asWritten = (rolls) => {
    const marks = scorecard(rolls, options).frames.flatMap((frame) => frame.marks);
    return rolls.map((roll, i) => (variant.startsWith('no-tap') && marks[i] === 'X' ? 10 : roll));
  };

  test('parse reads back what format writes', () => {
    const holds = (rolls) => {
      for (const miss of ['-', 'G'])
        expect(parse(format(rolls, { variant, miss }), options)).toEqual(asWritten(rolls));
    };
    fc.assert(fc.property(games(variant), holds));
    for (const before of [[], strikes(1, variant), strikes(9, variant)])
      everyFrameAfter(before, variant).forEach(holds);
  });

  test('counts read as themselves, in a text, by frame and one by one', () => {
    const property = fc.property(
      games(variant),
      fc.constantFrom(' ', ',', ', ', '\t', '\r\n', ';', ' | '),
      (rolls, gap) => {
        expect(parse(rolls.join(gap), options)).toEqual(rolls);
        expect(parse(`[${rolls.join(gap)}]`, options)).toEqual(rolls);
        expect(
          parseFrames(
            framesOf(rolls, variant)
              .slice(0, 10)
              .map((frame) => frame.join(gap)),
            options,
          ),
        ).toEqual(rolls);
        expect(rolls.map((roll, i) => parseRoll(`${roll}`, rolls.slice(0, i), options))).toEqual(rolls);
      },
    );
    fc.assert(property);
  });

  test("a scorecard's marks read back by frame and one by one", () => {
    const property = fc.property(games(variant), (rolls) => {
      const marks = scorecard(rolls, options).frames.map((frame) => frame.marks);
      const texts = marks.map((frame) => frame.join(variant === 'five-pin' ? ' ' : ''));
      expect(parseFrames(texts, options)).toEqual(asWritten(rolls));
      expect(marks.flat().map((mark, i) => parseRoll(mark, rolls.slice(0, i), options))).toEqual(
        asWritten(rolls),
      );
    });
    fc.assert(property);
  });
});

test.each([
  ['', []],
  [' \n', []],
  ['X x ×', [10, 10, 10]],
  ['-– —0 Gg −1', [0, 0, 0, 0, 0, 0, 0, 1]],
  ['F/ f3', ['F', 10, 'F', 3]],
  ['S81 s8/ (8)- ⑧1', [SPLIT, 1, SPLIT, 2, SPLIT, 0, SPLIT, 1]],
  ['①2', [{ pins: 1, split: true }, 2]],
  ['S8 1 (8) /', [SPLIT, 1, SPLIT, 2]],
  ['X7/9-X', [10, 7, 3, 9, 0, 10]],
  ['X 7 / 9 -', [10, 7, 3, 9, 0]],
  ['X\u00a07/\t9-\r\n81;72|63,', [10, 7, 3, 9, 0, 8, 1, 7, 2, 6, 3]],
  ['10 10 9', [10, 10, 9]],
  [' 10 F 10 ', [10, 'F', 10]],
  ['X 10 81', [10, 1, 0, 8, 1]],
  ['X810-', [10, 8, 1, 0, 0]],
  ['73 -X FX', [7, 3, 0, 10, 'F', 10]],
  [' [10, 7, 3] ', [10, 7, 3]],
  ['[X, 10, 7, /]', [10, 10, 7, 3]],
  ['8-2-', [8, 0, 2, 0]],
  ['8-7', [8, 0, 7]],
  ['07-2', [0, 7, 0, 2]],
  ['7/2/1', [7, 3, 2, 8, 1]],
  ['7/9', [7, 3, 9]],
  ['8 - 2 1', [8, 0, 2, 1]],
  ['X 7 / 3 4', [10, 7, 3, 3, 4]],
  [`${NINE} 7/3`, [...strikes(9), 7, 3, 3]],
  [`${NINE} X-/`, [...strikes(10), 0, 10]],
  ...['X81', 'X 8 1', 'X||81', 'X 81'].map((tenth) => [
    `81 ${NINE.slice(2)} ${tenth}`,
    [8, 1, ...strikes(9), 8, 1],
  ]),
  [`81 ${NINE.slice(2)} 7/ 5`, [8, 1, ...strikes(8), 7, 3, 5]],
])('%j is read', (text, rolls) => {
  expect(parse(text)).toEqual(rolls);
});

test.each([
  ['candlepin', '72X 8/ 8-1 --X', [7, 2, 1, 8, 2, 8, 0, 1, 0, 0, 10]],
  ['candlepin', '8-2 7-1', [8, 0, 2, 7, 0, 1]],
  ['duckpin', '101 X', [1, 0, 1, 10]],
  ['five-pin', 'H 5 2', [{ standing: [1, 2, 4, 5] }, 5, 2]],
  ['five-pin', 'a / | L - 2 | r /', [{ standing: [1, 5] }, 4, { standing: [1] }, 0, 2, { standing: [5] }, 2]],
  ['five-pin', 'CO \\ | 5\\ | X', [10, 5, 5, 10, 15]],
  ['five-pin', 'S 5 2 | C / | X | 5 - 5', [SPLIT, 5, 2, 10, 5, 15, 5, 0, 5]],
])('in %s, %j is read', (variant, text, rolls) => {
  expect(parse(text, { variant })).toEqual(rolls);
});

test.each([
  ['X, 7, 81', 'bad-frame', 'this ball is missing', 2, 2, 6],
  [`81 ${NINE.slice(2)} 8 1`, 'bad-frame', 'this ball is missing', 10, 2, 21],
  ['X 7 S81', 'bad-frame', 'this ball is missing', 2, 2, 4],
  ['X 7 (8)1', 'bad-frame', 'this ball is missing', 2, 2, 4],
  ['X /', 'bad-notation', 'only a second ball can be a spare', 2, 1, 2],
  ['7X', 'bad-notation', 'a strike needs a full rack', 1, 2, 1],
  ['X 8Q', 'bad-notation', '"Q" is not a mark for one ball', 2, 2, 3],
  ['H', 'bad-notation', '"H" is not a mark for one ball', 1, 1, 0],
  ['(8 1', 'bad-notation', '"(" is not a mark for one ball', 1, 1, 0],
  ['SX S8', 'bad-notation', '"S" is not a mark for one ball', 1, 1, 0],
  ['[1, 100]', 'bad-notation', '"100" is not a mark for one ball', 1, 2, 4],
  ['[XS8]', 'bad-notation', '"XS8" is not a mark for one ball', 1, 1, 1],
  ['[S81]', 'bad-notation', '"S81" is not a mark for one ball', 1, 1, 1],
  ['X [1]', 'bad-notation', '"[" is not a mark for one ball', 2, 1, 2],
  ['[1] X', 'bad-notation', '"[" is not a mark for one ball', 1, 1, 0],
  ['\x1b[2J', 'bad-notation', '"?" is not a mark for one ball', 1, 1, 0],
  ['X 78', 'too-many-pins', 'only 3 pins are standing, not 8', 2, 2, 3],
])('%j is refused', (text, code, cause, frame, ball, offset) => {
  expectRefusal(() => parse(text), code, `Frame ${frame}, ball ${ball}: ${cause}`, { frame, ball, offset });
});

test.each([
  ['8-2, 7-1', undefined, '8-2', 1, 0],
  ['  X 8 - 2  7 - 1', undefined, '8-2', 2, 4],
  ['7 / 3', undefined, '7/3', 1, 0],
  ['7  /  3 X', undefined, '7/3', 1, 0],
  ['X 81 7/2', undefined, '7/2', 3, 5],
  ['7-2-1 X', 'candlepin', '7-2-1', 1, 0],
  ['7/2/1 X', 'candlepin', '7/2/1', 1, 0],
])('%j could be two games', (text, variant, word, frame, offset) => {
  const doubt = `the ${word[1]} could be ${word[1] === '-' ? 'a miss' : 'a spare'} or only stand between balls`;
  const message = `Frame ${frame}: in "${word}" ${doubt}; write frames like 81 7/ 9-`;
  expectRefusal(() => parse(text, { variant }), 'ambiguous-notation', message, { frame, offset });
});

test('frames have bounds, and a game an end', () => {
  expect(refusal(() => parse('7 721', { variant: 'candlepin' })).code).toBe('bad-frame');
  expectRefusal(() => parse('81 721'), 'bad-frame', 'Frame 2 has too many balls', { frame: 2, offset: 5 });
  expectRefusal(
    () => parse(`${NINE} 81 278 `),
    'game-over',
    'The game is over after frame 10, but "278" follows',
    {
      frame: 10,
      offset: 21,
    },
  );
  expect(refusal(() => parse('72 721', { variant: 'candlepin' }))).toMatchObject({
    code: 'bad-frame',
    ball: 3,
  });
  expect(refusal(() => parse('X 10', { variant: 'candlepin' })).code).toBe('ambiguous-notation');
  expect(
    refusal(() => parse('721 1/', { variant: 'candlepin' }) && parse('72/', { variant: 'candlepin' })).ball,
  ).toBe(3);
  for (const text of ['5 H', '5-2', '5-2-3', '5 5 X', '132', 'Q']) {
    expect(refusal(() => parse(text, { variant: 'five-pin' })).code).toBe('bad-notation');
  }
});

test('only a text of up to 64 KiB is read', () => {
  expect(parse('X'.padStart(65_536))).toEqual([10]);
  expectRefusal(() => parse(' '.repeat(65_537)), 'too-large', 'A text can be 64 KiB at most');
  expectRefusal(() => parse(7), 'bad-notation', 'Expected a text, not 7');
  for (const junk of JUNK.filter((each) => typeof each !== 'string')) {
    for (const read of [parse, parseFrames, parseRoll]) refusal(() => read(junk));
  }
});

test('parseFrames keeps each ball in its frame', () => {
  expect(parseFrames([' X ', '10', '81 '])).toEqual([10, 1, 0, 8, 1]);
  expect(parseFrames(['X', '10', '8 1'])).toEqual([10, 10, 8, 1]);
  expect(parseFrames([...Array(9).fill('81'), 'X 8 1']).slice(-4)).toEqual([1, 10, 8, 1]);
  expect(refusal(() => parseFrames(['7', '2']))).toMatchObject({ code: 'bad-frame', frame: 1, ball: 2 });
  expect(refusal(() => parseFrames(['X', '', 'X']))).toMatchObject({ code: 'bad-frame', frame: 2, ball: 1 });
  expect(refusal(() => parseFrames(['XX'])).message).toBe('Frame 1 has too many balls');
  expectRefusal(() => parseFrames(Array(11).fill('X')), 'bad-frame', 'A game has ten frames');
});

test('parseRoll reads one ball', () => {
  expect([parseRoll(' x '), parseRoll('(8)'), parseRoll('10')]).toEqual([10, SPLIT, 10]);
  expect(refusal(() => parseRoll('7/')).code).toBe('bad-notation');
  expect(refusal(() => parseRoll('/', strikes(12))).code).toBe('game-over');
});

test('format writes standard notation', () => {
  expect(format([10, 7, 3, 0, 10, 'F', 9, SPLIT, 0])).toBe('X 7/ -/ F9 S8-');
  expect(format([0, 0], { miss: 'G' })).toBe('GG');
  expect(format([7, 2, 1], { variant: 'duckpin' })).toBe('72X');
  const five = 'X | H 5 5 | A / | L - - | R / | S / | 5 3 2';
  expect(format(parse(five, { variant: 'five-pin' }), { variant: 'five-pin' })).toBe(five);
  expect(format([0, { standing: [1] }], { variant: 'five-pin' })).toBe('- 13');
  expectRefusal(() => format([], { miss: '0' }), 'bad-option', 'The miss must be one of -, G, not "0"');
});
