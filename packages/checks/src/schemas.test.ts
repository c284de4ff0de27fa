import { legalMoves, newGame, play, score, status, VARIANTS } from '@games/bowling';
import { standings } from '@games/bowling/league';
import rulesSchema from '@games/bowling/schemas/league-rules.json';
import rollsSchema from '@games/bowling/schemas/rolls.json';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const ajv = new Ajv({ allowUnionTypes: true });
const RUNS = { numRuns: 5000 };

/** The reason of a function's refusal, or `undefined` if it accepts. */
function reasonOf(call) {
  try {
    call();
  } catch (error) {
    if (!error.details) throw error;
    return error.details.reason;
  }
}

/** Mostly the first kind of value, and now and then any JSON. */
const mostly = (usual) => fc.oneof({ arbitrary: usual, weight: 12 }, fc.jsonValue({ maxDepth: 1 }));
const someOf = (fields) =>
  fc
    .subarray(Object.keys(fields), { maxLength: Math.min(3, Object.keys(fields).length) })
    .chain((names) => fc.record(Object.fromEntries(names.map((name) => [name, mostly(fields[name])]))));
const asJson = (value) => JSON.parse(JSON.stringify(value));

/** The schema must allow all that the function accepts, and more only for the reasons that it cannot state. */
function compare(schema, arbitrary, refusalOf, isBeyondSchemas) {
  const isValid = ajv.compile(schema);
  const seen = { accepted: 0, invalid: 0 };
  fc.assert(
    fc.property(arbitrary.map(asJson), (value) => {
      const reason = refusalOf(value);
      if (!isValid(value)) {
        seen.invalid++;
        expect(reason, ajv.errorsText(isValid.errors)).toBeDefined();
      } else if (reason) expect(isBeyondSchemas(reason, value), reason).toBe(true);
      else seen.accepted++;
    }),
    RUNS,
  );
  expect(Math.min(seen.accepted, seen.invalid)).toBeGreaterThan(RUNS.numRuns / 20);
}

describe('rolls.json', () => {
  const count = fc.oneof(fc.integer({ min: -1, max: 16 }), fc.nat(5), fc.constant(2.5));
  const flag = fc.constantFrom(true, false, null);
  const standing = fc.option(fc.array(fc.integer({ min: 0, max: 11 }), { maxLength: 3 }));
  const fields = someOf({ pins: fc.option(count), standing, split: flag, foul: flag, isFoul: flag });
  const roll = mostly(fc.oneof(count, fields, fc.constantFrom('F', 'X', '7')));
  const list = (item) => fc.array(item, { minLength: 1, maxLength: 2 });

  test('allows what score accepts, and otherwise only balls that the pins or the frames rule out', () => {
    const OF_PINS = ['too-many-pins', 'fallen-pins', 'other-count', 'is-a-split', 'not-a-split'];
    const OF_FRAMES = ['ball-missing', 'too-many-balls'];
    const refusalOf = (rolls) => {
      const reasons = VARIANTS.map((variant) => reasonOf(() => score(rolls, { variant })));
      return reasons.includes(undefined) ? undefined : reasons[0];
    };
    const rolls = mostly(fc.oneof(list(roll), list(list(roll)), list(fc.oneof(roll, list(roll)))));
    // A schema cannot say that only a frame's last balls may be null.
    const skipsBall = (frame) => frame?.some?.((ball, i) => ball !== null && frame[i - 1] === null);
    compare(rollsSchema, rolls, refusalOf, (reason, value) =>
      reason === 'not-a-roll' ? value.some(skipsBall) : [...OF_PINS, ...OF_FRAMES].includes(reason),
    );
  });

  test.each(VARIANTS)('allows whole games of %s, as balls and as frames', (variant) => {
    const isValid = ajv.compile(rollsSchema);
    const choices = fc.array(fc.nat(), { minLength: 30, maxLength: 30 });
    fc.assert(
      fc.property(choices, (picks) => {
        let game = newGame({ variant });
        for (const pick of picks) {
          const moves = legalMoves(game);
          if (moves.length > 0) game = play(game, moves[pick % moves.length]);
        }
        const [{ rolls, scorecard }] = status(game).players;
        expect([rolls, scorecard.frames.map((frame) => frame.rolls)].map((each) => isValid(each))).toEqual([
          true,
          true,
        ]);
      }),
    );
  });
});

describe('league-rules.json', () => {
  // Each bound of a rule, and the figures on both sides of it.
  const figure = fc.constantFrom(
    -1,
    0,
    0.25,
    0.5,
    1,
    20,
    21,
    100,
    100.5,
    101,
    300,
    450,
    451,
    1000,
    1001,
    9000,
    9001,
  );
  const figures = (...names) => Object.fromEntries(names.map((name) => [name, figure]));
  const handicap = fc
    .tuple(
      fc.record({ basis: fc.constant(220), percent: fc.constant(200 / 3) }),
      someOf({
        ...figures('basis', 'percent', 'max'),
        allowNegative: fc.boolean(),
        per: fc.constantFrom('bowler', 'team'),
      }),
    )
    .map((parts) => Object.assign({}, ...parts));
  const rules = someOf({
    variant: fc.constantFrom(...VARIANTS, 'nine-pin'),
    handicap: fc.oneof(handicap, someOf(figures('basis', 'percent', 'base'))),
    points: someOf(figures('game', 'series', 'bowlerGame', 'bowlerSeries', 'pinsPerPoint', 'match')),
    bye: fc.constantFrom('earned', 'won', 'lost'),
    ...figures('absentPenalty', 'vacancyScore', 'legalLineup', 'byeMargin', 'enteringGames', 'penalty'),
  });
  const refusalOf = (rules) => reasonOf(() => standings({ rules, nights: [] }));

  test('allows what standings accepts, and otherwise only figures that suit another variant or a team', () => {
    // Rules that are null are left out of the season, and so are no rules for the schema to judge.
    const given = mostly(rules).filter((each) => each !== null);
    compare(rulesSchema, given, refusalOf, (_, { handicap, ...others }) => {
      // A percent between 0 and 1 is refused too, and one range cannot leave it out.
      const widest = handicap && { ...handicap, per: 'team', percent: Math.ceil(handicap.percent) };
      return !refusalOf({ ...others, variant: 'five-pin', handicap: widest });
    });
  });
});
