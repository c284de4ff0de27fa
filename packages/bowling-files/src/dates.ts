// Dates tell which games are one night's, and in which order the nights came.
import { readOptions } from '@games/core';
import dayjs from 'dayjs';
import customParseFormat from 'dayjs/plugin/customParseFormat.js';
import { checkChoices, checkText, type DateOrder, demand } from './layout';
import { distinct } from './lists';

const LANGUAGES = 'en de fr es it pt nl sv da nb fi pl cs hu tr ru'.split(' ');
const TIME = /(?<=\d)[ T,]{1,3}(at )?\d\d?:\d\d.*/i;
const FILLER = /^(st|nd|rd|th|er|de|of|г|[年月日년월일])$/;
const NUMERIC = /^(\d{4}([-./])\d\d?\2\d\d?|\d\d?([-./])\d\d?\3(19|20)?\d\d)$/;
const DAYS_FROM_1900_TO_1970 = 25_569;
const LEAP_YEAR = 2000;
const ORDERS: readonly DateOrder[] = ['day-first', 'month-first'];
const DOTTED = /\d\.\s?\d/;

const calendarWords = new Map<string, number>();
let languagesLearnt = 0;

function plain(word: string): string {
  return word
    .normalize('NFD')
    .replace(/[\p{M}.]/gu, '')
    .toLowerCase();
}

/** A month's number, or 0 for a weekday. The names come from `Intl`, a language at a time as they are needed. */
function monthOf(word: string): number | undefined {
  while (!calendarWords.has(word) && languagesLearnt < LANGUAGES.length) {
    const language = LANGUAGES[languagesLearnt++];
    const format = new Intl.DateTimeFormat(language, { weekday: 'long', day: 'numeric', month: 'long' });
    // Among the first days of the months is every day of the week.
    const days = Array.from({ length: 12 }, (_, month) => new Date(2001, month, 1));
    for (const [i, day] of days.entries()) {
      for (const { type, value } of format.formatToParts(day)) {
        const name = type === 'month' || type === 'weekday' ? plain(value) : '';
        for (let length = type === 'month' ? 3 : 2; length <= name.length; length++)
          if (!calendarWords.has(name.slice(0, length)))
            calendarWords.set(name.slice(0, length), type === 'month' ? i + 1 : 0);
      }
    }
  }
  return word === 'mrz' || word === 'mrt' ? 3 : calendarWords.get(word);
}

/** A night as it was typed, without its time of day. */
export function withoutTime(text: string): string {
  return text.slice(0, 100).replace(TIME, '');
}

/** As `2027-01-07`, or `01-07` if it has no year. Nothing if it is no date in this order of day and month. */
function readDate(typed: string, order: DateOrder): string | undefined {
  const text = withoutTime(typed);
  if (/^[345]\d{4}(\.\d+)?$/.test(text))
    return new Date((Number(text) - DAYS_FROM_1900_TO_1970) * 86_400_000).toJSON().slice(0, 10);
  const numbers = (/^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+/g) ?? []).map(Number);
  const words = numbers.length ? (text.match(/\p{L}+/gu) ?? []).filter((word) => !FILLER.test(word)) : [];
  const months = words.map((word) => monthOf(plain(word)));
  if (months.includes(undefined)) return undefined;
  const month = months.findLast(Boolean);
  const isYearFirst = (numbers[0] as number) > 31;
  if (month && numbers.length < 3) numbers.splice(1, 0, month);
  const isDayFirst = (month && !/\d[-./]\d+[-./]\d/.test(text)) || order === 'day-first';
  const hasYear = numbers.length === 3;
  const [a, b, year = LEAP_YEAR] = numbers;
  const parts = isYearFirst ? numbers : [year < 100 ? 2000 + year : year, ...(isDayFirst ? [b, a] : [a, b])];
  dayjs.extend(customParseFormat);
  const date = dayjs(parts.join(' '), 'YYYY M D', true);
  return numbers.length < 4 && date.isValid() ? date.format(hasYear ? 'YYYY-MM-DD' : 'MM-DD') : undefined;
}

/** Each date that a text can be. Unless the order is known, dots put the day first. */
export function datesIn(text: string, order?: DateOrder): string[] {
  const dates = distinct((order ? [order] : ORDERS).flatMap((each) => readDate(text, each) ?? []));
  return DOTTED.test(text) ? dates.slice(0, 1) : dates;
}

/** The options of `isoDate`. */
export interface DateOptions {
  readonly dates?: DateOrder | undefined;
  /** An ISO date. A date with no year takes the one that puts it nearest to this. */
  readonly near?: string | undefined;
}

/**
 * A date as typed, in ISO form. `null` if it is no date, or if the options leave its year or its order in doubt.
 * @example
 * isoDate('10/8/2026', { dates: 'month-first' }); // => '2026-10-08'
 * isoDate('8-Oct', { near: '2027-01-07' }); // => '2026-10-08'
 * isoDate('10/8/2026'); // => null
 */
export function isoDate(typed: string, options?: DateOptions): string | null {
  checkText(typed);
  checkChoices(readOptions(options, 'dates', 'near'));
  const { dates, near } = options ?? {};
  demand(
    near === undefined ||
      (typeof near === 'string' && readDate(near, 'day-first') === near && near.length === 10),
    'an ISO date',
    near,
    'near',
  );
  const [date, other] = datesIn(typed.trim(), dates);
  if (!date || other) return null;
  if (date.length === 10 || !near) return date.length === 10 ? date : null;
  const distance = (each: string): number => Math.abs(Date.parse(each) - Date.parse(near));
  const around = [0, -1, 1].flatMap((years) => datesIn(`${Number.parseInt(near, 10) + years}-${date}`));
  return around.sort((a, b) => distance(a) - distance(b))[0] ?? null;
}

/** The one order in which all are dates, or else fall on one day of the week. */
export function guessOrder(texts: readonly string[]): DateOrder | undefined {
  const dated = texts.filter((text) => /^\d\d?[-/.]\d/.test(text) && datesIn(text).length);
  const possible = ORDERS.filter((order) => dated.every((text) => readDate(text, order)));
  const weekly = possible.filter((order) => {
    const dates = distinct(dated.map((text) => `2000-${readDate(text, order)}`.slice(-10)));
    return dates.length > 2 && distinct(dates.map((date) => new Date(date).getUTCDay())).length === 1;
  });
  const order = [possible, weekly].find(({ length }) => length === 1)?.[0];
  // Dates with slashes say nothing of another file's with dots.
  const isMixed = distinct(dated.map((text) => DOTTED.test(text))).length > 1;
  return isMixed && order === 'month-first' ? undefined : order;
}

/** Whether a text can be nothing but a date. `7/3` may be a frame, and 46394 a number. */
export function isDate(text: string): boolean {
  const looksSo =
    NUMERIC.test(withoutTime(text)) ||
    (text.length < 50 && /\d/.test(text) && /(?![xfgs]{3})\p{L}{3}|[年년]/iu.test(text));
  return looksSo && datesIn(text).length > 0;
}

/** Whether a text by itself names a night, as `Week 3` and `7 Jan 2027` do. */
export function isNight(text: string): boolean {
  return /^(week|wk|night|round) ?#?\d+\b/i.test(text) || isDate(text);
}
