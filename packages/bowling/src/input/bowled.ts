// The two arguments of most functions: one bowler's game, and the options that say how to read it.
import { checkKnown, type Fields, isFields, oneOf, type Path, readOptions, under } from '@games/core';
import type { Line } from '../rules/line';
import { RULES, TEN_PIN, VARIANTS, type Variant, type VariantRules } from '../rules/variants';
import { refuseRoll } from './refusals';
import { type Rolls, readLine } from './rolls';

/** One bowler's game: its rolls, alone or with their variant. A bowler in a lane's `status` is one. */
export type Bowled =
  | Rolls
  // Without `counts`, a scorecard's frame would compile as a game.
  | { readonly rolls: Rolls; readonly variant?: Variant | undefined; readonly counts?: never };

/** The options of every function that reads rolls. */
export interface ScoreOptions {
  readonly variant?: Variant | undefined;
}

/** The options of the functions that can read a sheet while it is being filled in. */
export interface GapOptions extends ScoreOptions {
  /** Whether any frame may be empty or half entered. */
  readonly gaps?: boolean | undefined;
}

/** What a function's options say of how to read rolls. */
export interface Reading {
  /** Nothing if they name no variant. */
  readonly rules?: VariantRules | undefined;
  readonly gaps?: boolean | undefined;
}

/** The last three come with a lane's bowler, and change no score. */
export const BOWLED_FIELDS = ['rolls', 'variant', 'name', 'handicap', 'scorecard'];

const NO_OPTIONS: Reading = {};

export function readVariant(variant: unknown, path: Path = ['variant']): VariantRules {
  return RULES[oneOf(variant, VARIANTS, 'The variant', ...path)];
}

export function readingOf(options: unknown, ...otherOptions: string[]): Reading {
  if (options === undefined) return NO_OPTIONS;
  const { variant, gaps } = readOptions(options, 'variant', ...otherOptions);
  return {
    rules: variant === undefined ? undefined : readVariant(variant),
    gaps: oneOf(gaps, [false, true], 'gaps', 'gaps'),
  };
}

export function checkSameVariant(rules: VariantRules, expected: VariantRules = rules, ...path: Path): void {
  if (rules !== expected)
    refuseRoll('other-variant', { variant: rules.name, expected: expected.name }, { path });
}

/** The rules of a game that is given as an object. Any that it names must be those that were asked for. */
export function rulesFor(game: Fields, asked: VariantRules | undefined, known = BOWLED_FIELDS): VariantRules {
  if (game.moves ?? game.players) refuseRoll('whole-lane', {});
  checkKnown(game, known);
  if (game.variant === undefined) return asked ?? TEN_PIN;
  const rules = readVariant(game.variant);
  checkSameVariant(rules, asked, 'variant');
  return rules;
}

export function readBowled(given: unknown, { rules, gaps }: Reading, known = BOWLED_FIELDS): Line {
  if (!isFields(given)) return readLine(given, rules ?? TEN_PIN, gaps);
  const own = rulesFor(given, rules, known);
  return under(['rolls'], () => readLine(given.rolls, own, gaps));
}
