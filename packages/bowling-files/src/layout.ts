// All that a reading rests on. `guess/` makes a layout, and `read/` applies one.
import type { Ten } from '@games/bowling';
import { isFields, isWhole, oneOf, type Path, readOptions, show, under } from '@games/core';
import { refuse } from './errors';

/**
 * What a column can hold.
 * @example
 * ROLES.slice(0, 4); // => ['name', 'score', 'game', 'date']
 */
export const ROLES = [
  'name',
  'score',
  'game',
  'date',
  'week',
  'team',
  'opponent',
  'lane',
  'match',
  'average',
  'enteringAverage',
  'handicap',
  'statedHandicap',
  'id',
  'total',
  'frame',
  'gameNumber',
  'absent',
  'part',
  'rollOff',
  'makeUp',
  'matchSize',
  'variant',
] as const;

/** `score` is a game's final score, and `game` its balls. */
export type Role = (typeof ROLES)[number];

/**
 * Which title holds what, where the reader cannot tell. A night's games may have several titles. An empty
 * title says that there is no such column.
 */
export type Columns = { readonly [Name in Role]?: string | readonly string[] | undefined };

/** How to read `7/1/2027`. */
export type DateOrder = 'day-first' | 'month-first';

/** Rows to leave out: by a column's title, the values that mark them. */
export type Skip = Readonly<Record<string, string | readonly string[]>>;

/** One column of a table. */
export interface Column {
  readonly title: string;
  /** `null` if it is ignored. */
  readonly role: Role | null;
  /** Of its game or frame. Unless given, they count from the left. */
  readonly number?: number | undefined;
  /** Within its frame. Unless given, they count from the left. */
  readonly ball?: number | undefined;
}

/** A table starts at each row that has its titles, so that its layout also fits a longer file. */
export interface TableLayout {
  /** Without one, each line is split into a name, its games and a date. */
  readonly header: boolean;
  readonly columns: readonly Column[];
  /** The headings at which it ends. */
  readonly endsAt: readonly string[];
}

/** How a file is read, as plain JSON. */
export interface Layout {
  readonly tables: readonly TableLayout[];
  readonly skip: Skip;
  readonly ten?: Ten | undefined;
  readonly dates?: DateOrder | undefined;
  /** What the text was decoded from. Only `openFile` can change that. */
  readonly encoding?: string | undefined;
}

/** Refuses a value that is not what `wanted` describes. */
export function demand(holds: unknown, wanted: string, value: unknown, ...path: Path): asserts holds {
  if (!holds) refuse('bad-option', 'wrong-type', `Expected ${wanted}, not ${show(value)}`, { path });
}

export function checkList(
  list: unknown,
  wanted: string,
  check: (item: unknown) => void,
  ...path: Path
): void {
  demand(Array.isArray(list), `a list of ${wanted}`, list, ...path);
  for (const [i, item] of list.entries()) under([...path, i], () => check(item));
}

export function checkText(text: unknown): void {
  demand(typeof text === 'string', 'a text', text);
}

/** A text or a list of texts for each key, as in `skip` and `columns`. */
export function checkTexts(texts: unknown = {}, option: string): void {
  demand(isFields(texts), `an object for ${option}`, texts, option);
  for (const [key, value = []] of Object.entries(texts))
    checkList([value].flat(), 'texts', checkText, option, key);
}

/** What a layout and the readers' options both have. */
export function checkChoices({ skip, ten, dates }: Record<string, unknown>): void {
  checkTexts(skip, 'skip');
  oneOf(ten, ['strike', 'one-miss'], 'ten', 'ten');
  oneOf(dates, ['day-first', 'month-first'], 'dates', 'dates');
}

function checkColumn(column: unknown): void {
  const { title, role, number = 1, ball = 1 } = readOptions(column, 'title', 'role', 'number', 'ball');
  under(['title'], () => checkText(title));
  if (role !== null) oneOf(role ?? '', ROLES, "A column's role", 'role');
  demand(isWhole(number, 0, Infinity), "a game's or a frame's number", number, 'number');
  demand(isWhole(ball, 1, Infinity), "a ball's number", ball, 'ball');
}

function checkTable(table: unknown): void {
  const { header, columns, endsAt } = readOptions(table, 'header', 'columns', 'endsAt');
  demand(typeof header === 'boolean', 'true or false', header, 'header');
  checkList(columns, 'columns', checkColumn, 'columns');
  checkList(endsAt, 'headings', checkText, 'endsAt');
}

export function checkLayout(layout: unknown): void {
  const fields = readOptions(layout, 'tables', 'skip', 'ten', 'dates', 'encoding');
  checkList(fields.tables, "a layout's tables", checkTable, 'tables');
  checkChoices(fields);
  under(['encoding'], () => checkText(fields.encoding ?? ''));
}
