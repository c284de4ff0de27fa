// Whether a stored league has the shape that the page can show. Its figures are for `checkSeason` to judge.
import { isFields, isWhole } from '@games/core';
import type { League } from '../league';

export const MOST_PLACES = 20;
export const MOST_GAMES = 12;

type Test = (value: unknown) => boolean;

const isText: Test = (value) => typeof value === 'string';
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);
const having =
  (tests: Record<string, Test>): Test =>
  (value) =>
    isFields(value) && Object.entries(tests).every(([field, test]) => test(value[field]));

export const isLane: Test = (value) => isWhole(value, 1, 999);

const isSide = having({
  team: isText,
  lineup: optional(listOf(having({ name: optional(isText), scores: Array.isArray }))),
  scores: optional(Array.isArray),
});

export const isLeague = having({
  name: isText,
  rules: having({ handicap: optional(isFields), points: optional(isFields) }),
  teams: listOf(having({ name: isText, carried: optional(isFields) })),
  bowlers: listOf(having({ name: isText, team: optional(isText), carried: optional(isFields) })),
  nights: listOf(
    having({
      date: optional(isText),
      from: optional(having({ week: isText })),
      matches: listOf(listOf(isSide)),
    }),
  ),
  places: (value) => isWhole(value, 1, MOST_PLACES),
  games: (value) => isWhole(value, 1, MOST_GAMES),
  firstLane: optional(isLane),
  dates: optional((value) => value === 'day-first' || value === 'month-first'),
  toCheck: optional(listOf(isText)),
  layouts: listOf(isFields),
  file: optional(having({ name: isText, sheets: listOf(isFields), choices: isFields })),
}) as (value: unknown) => value is League;

/** Of what the browser stores, and of a backup. Version 1 kept files, in localStorage. */
export const VERSION = 3;
