// A header with the first rows below it, and what each column holds there.
import { groupBy, printable } from '@games/core';
import { type Place, type RulesError, refuse } from '../errors';
import type { Column, Role } from '../layout';
import { distinct, most, sum } from '../lists';
import type { Row } from '../open/rows';
import { DASH, NO_VALUE, numberIn, totalIn } from '../read/cells';
import type { Reading } from '../read/entry';
import { couldBeGame, NOT_BOWLED } from '../read/game';
import type { Notes } from '../report';
import { stemOf, wordsIn } from './words';

/** The guess only tries cells, so its `notes` are dropped and its `doubts` reported. */
export interface Guess extends Reading {
  /** The titles that the option `columns` names, by role. */
  readonly chosen: ReadonlyMap<Role, readonly string[]>;
  readonly doubts: Notes;
}

/** A column, with the role that the guess has given it so far. */
export interface Field {
  readonly index: number;
  readonly title: string;
  readonly words: string;
  readonly stem: string;
  /** The numbers in its title. */
  readonly counts: readonly number[];
  /** Those that are not empty. */
  readonly cells: readonly string[];
  readonly numbers: readonly number[];
  use?: Omit<Column, 'title'>;
}

export function fieldOf(index: number, typed: string, rows: readonly Row[], above = ''): Field {
  const [title, words] = [printable(typed.replace(/\s+/g, ' ')), wordsIn(typed || above)];
  const cells = rows.flatMap(({ cells }) => cells[index] || []).filter((cell) => !NO_VALUE.test(cell));
  const numbers = cells.flatMap((cell) => numberIn(cell) ?? []);
  return { index, title, words, ...stemOf(words), cells, numbers };
}

export function titlesOf(fields: readonly Field[]): string[] {
  return fields.flatMap(({ title }) => title || []);
}

export function give(role: Role, ...fields: (Field | undefined)[]): void {
  for (const field of fields) if (field) field.use = { role };
}

/** Columns whose titles differ only in their numbers. */
export function familiesOf(fields: readonly Field[]): Field[][] {
  const numbered = fields.filter(({ counts }) => counts.length);
  return [...groupBy(numbered, ({ stem }) => stem).values()].filter(({ length }) => length > 1);
}

export function holdsWords({ cells }: Field): boolean {
  const word = /(?![xfgs]{2})\p{L}{2}|\p{L}\. ?\p{L}|\p{Lo}/iu;
  return most(cells, (cell) => word.test(cell) && !/^(true|false|yes|no)$|:\/\//i.test(cell));
}

export function scoresOf({ cells }: Row, games: readonly Field[]): number[] {
  const figures = games.flatMap(({ index }) => cells[index]?.split(/[^\d.]+/) ?? []);
  return figures.map(Number).filter(Boolean);
}

export class Sample {
  readonly doubts: string[] = [];

  constructor(
    readonly place: Place,
    readonly fields: readonly Field[],
    readonly rows: readonly Row[],
    readonly guess: Guess,
    /** Only fill balls may stand past this. */
    private readonly width: number,
  ) {}

  get free(): Field[] {
    return this.fields.filter(({ use, index }) => !use && index < this.width);
  }

  having(...roles: Role[]): Field[] {
    return this.fields.filter(({ use }) => roles.includes(use?.role as Role));
  }

  /** The free columns with such a title, likeliest first. */
  titled(patterns: readonly RegExp[]): Field[] {
    return distinct(patterns.flatMap((pattern) => this.free.filter(({ words }) => pattern.test(words))));
  }

  /** Whether its cells could be games. That alone never makes them so. */
  couldBeGames({ cells }: Field): boolean {
    const bowled = cells.filter((cell) => cell !== '0' && !DASH.test(cell) && !NOT_BOWLED.test(cell));
    return most(bowled, (cell) => couldBeGame(cell, this.guess));
  }

  /** Whether most rows that have a total pass, given by how much it is more than their games. */
  addsUp({ index }: Field, games: readonly Field[], passes = (extra: number, _: number) => !extra): boolean {
    const rows = this.rows.filter(({ cells }) => totalIn(cells[index]));
    return most(rows, (row) => {
      const scores = scoresOf(row, games);
      return scores.length && passes(Number(totalIn(row.cells[index])) - sum(scores), scores.length);
    });
  }

  refuse(reason: string, message: string, suggestion?: RulesError['suggestion']): never {
    const facts = { ...this.place, titles: titlesOf(this.fields), ...(suggestion && { suggestion }) };
    refuse('unknown-columns', reason, message, { ...facts, option: 'columns' });
  }
}
