import type { Variant } from '@games/bowling';
import { printable } from '@games/core';
import { isRulesError, type Place, type Remedy } from './errors';
import type { Layout } from './layout';

/** Something wrong or doubtful in one line. */
export interface Problem extends Place {
  /** A sentence for the person who keeps the file. */
  readonly message: string;
  readonly option?: Remedy;
}

/** A row that is left out on purpose. */
export interface Skipped extends Place {
  readonly reason: string;
}

/** What every reading reports beside its result. */
export interface Report {
  /** Rows or games that could not be read, and scores that their balls contradict. */
  errors: Problem[];
  /** What was read one way and might mean another. Each is given once, at its first line. */
  warnings: Problem[];
  skipped: Skipped[];
  /** How the file was read. The option `layout` takes it. */
  layout: Layout;
  /** The titles of the first table; none for plain text. */
  titles: string[];
  /** As the options or the sheet say, or else ten-pin. */
  variant: Variant;
  /** The first date that could have the day or the month first. Such nights stay as typed until `dates` says. */
  doubtfulDate: string | null;
}

/** Collects what there is to report, at the place that is being read. */
export class Notes {
  place: Place = { line: 1 };
  readonly errors: Problem[] = [];
  readonly warnings = new Map<string, Problem>();
  readonly skipped: Skipped[] = [];

  at(place: Place): this {
    this.place = place;
    return this;
  }

  error(message: string, option?: Remedy): void {
    this.errors.push({ ...this.place, message: printable(message), ...(option && { option }) });
  }

  warn(message: string, option?: Remedy): void {
    if (!this.warnings.has(message))
      this.warnings.set(message, { ...this.place, message: printable(message), ...(option && { option }) });
  }

  skip(reason: string): void {
    this.skipped.push({ ...this.place, reason });
  }

  /** The result, or nothing after noting why the input is bad. */
  guard<Result>(read: () => Result, prefix = ''): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (!isRulesError(error)) throw error;
      this.error(prefix + error.message, error.details.reason === 'doubtful-ten' ? 'ten' : undefined);
      return undefined;
    }
  }
}
