// Dates tell which games are one night's, and in which order the nights came.

// Month names as spreadsheets shorten them, in the commonest languages.
const MONTHS = [
  'jan|ene|gen',
  'f[eé][bv]',
  'm[aä]r|mrz|mrt',
  'a[pbv]r',
  'ma[yig]|mei',
  'jun|juin|giu',
  'jul|juil|lug',
  'aug|ago|ao[uû]',
  'se[pt]',
  'o[ckut]t',
  'nov',
  'd[eéi][czs]',
];
const MONTH = `(${MONTHS.join('|')})`;
const MONTH_WORDS = MONTHS.map((month) => new RegExp(`(?<!\\p{L})(${month})`, 'iu'));
const DATE = new RegExp(
  `^(\\d\\d?[-./ ]+${MONTH}|${MONTH}\\p{L}*[-./ ]+\\d|(\\d{4}-\\d\\d-\\d\\d|\\d{4}/\\d\\d/\\d\\d|\\d\\d?(?<sign>[-./])\\d\\d?\\k<sign>((19|20)?\\d\\d))($|[ T]\\d\\d?:))`,
  'iu',
);
const TIME = /(?<=\d)[ T,]{1,3}(at )?\d\d?:\d\d.*/i;
const SPREADSHEET_DAY_OF_1970 = 25_569;

export function isDate(text: string): boolean {
  return DATE.test(text);
}

/** Whether a line by itself names a night, as `Week 3` and `7 Jan 2027` do. */
export function isNightHeading(text: string): boolean {
  const hasYear = /^\S+$|\d{4}$/.test(text) && text.length < 20;
  return /^(week|wk|night|round) ?\d+:?$/i.test(text) || (hasYear && isDate(text));
}

/** A night as it was typed, without its time of day. */
export function nightIn(text: string): string {
  return text.slice(0, 100).replace(TIME, '');
}

function isoDate(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day));
  return date.getUTCMonth() === month - 1 && day <= 31 ? date.toJSON().slice(0, 10) : undefined;
}

/** A date with its year, as `2027-01-07`. `dayFirst` says how to read `7/1/2027`. */
export function readDate(text: string, dayFirst: boolean): string | undefined {
  if (/^[345]\d{4}(\.\d+)?$/.test(text)) {
    return new Date((Number(text) - SPREADSHEET_DAY_OF_1970) * 86_400_000).toJSON().slice(0, 10);
  }
  const parts = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+/g) ?? [];
  const [first = 0, second = 0, third = 0] = parts.map(Number);
  const month = MONTH_WORDS.findIndex((word) => word.test(text)) + 1;
  if (month && parts.length === 2)
    return first > 31 ? isoDate(first, month, second) : isoDate(second, month, first);
  if (parts.length !== 3) return undefined;
  if (first > 31) return isoDate(first, second, third);
  return dayFirst || /\d\.\d/.test(text) ? isoDate(third, second, first) : isoDate(third, first, second);
}

/** The ways in which all of these read as dates: none, one, or both with the month and with the day first. */
export function readDates(texts: readonly string[]): string[][] {
  const [monthFirst, dayFirst] = [false, true].map((order) => texts.map((text) => readDate(text, order)));
  const ways = `${monthFirst}` === `${dayFirst}` ? [monthFirst] : [monthFirst, dayFirst];
  return ways.filter((dates): dates is string[] => !!dates?.every(Boolean));
}

/** One label for each night, however it was spelt: its date where that is certain. */
export function labelNights(texts: Iterable<string>): Map<string, string> {
  const distinct = [...new Set(texts)];
  const dated = distinct.filter((text) => readDate(text, false) ?? readDate(text, true));
  const [dates, otherDates] = readDates(dated);
  const labels = new Map(distinct.map((text) => [text, text]));
  const firstSpelling = new Map<string, string>();
  for (const [i, date] of (dates ?? []).entries()) {
    const text = dated[i] as string;
    if (!firstSpelling.has(date)) firstSpelling.set(date, otherDates ? text : date);
    labels.set(text, firstSpelling.get(date) as string);
  }
  return labels;
}
