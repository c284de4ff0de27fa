import { isRulesError, type Place, type Remedy, type RulesError } from './errors';

/** Something wrong or doubtful in one line. */
export interface Problem extends Place {
  /** A sentence for the person who keeps the file. */
  readonly message: string;
  readonly option?: Remedy;
}

/** What every reading reports beside its result. */
export interface Report {
  /** Rows or games that are left out, and scores that their balls contradict. */
  errors: Problem[];
  /** What was read one way and might mean another. Each is given once, at its first line. */
  warnings: Problem[];
  /** The titles of the first table; none for plain text. */
  titles: string[];
}

/** Replaces the characters that a terminal would obey, or that would reorder the text around them. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_C}\u2028\u2029]/gu, '\ufffd');
}

export function quote(text: string): string {
  return `"${printable(text.length > 40 ? `${text.slice(0, 40)}…` : text)}"`;
}

function remedyOf(error: RulesError & { details?: { reason: string } }): Remedy | undefined {
  return error.details?.reason === 'doubtful-ten' ? 'ten' : error.option;
}

/** Collects problems at the place that is being read. */
export class Problems {
  place: Place = { line: 1 };
  readonly errors: Problem[] = [];
  readonly #warnings = new Map<string, Problem>();

  get warnings(): Problem[] {
    return [...this.#warnings.values()];
  }

  error(message: string, option?: Remedy): void {
    this.errors.push(this.#problem(message, option));
  }

  warn(message: string, option?: Remedy): void {
    if (!this.#warnings.has(message)) this.#warnings.set(message, this.#problem(message, option));
  }

  /** The result, or nothing after noting why the input is bad. */
  guard<Result>(read: () => Result, prefix = ''): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (!isRulesError(error)) throw error;
      this.error(prefix + error.message, remedyOf(error));
      return undefined;
    }
  }

  #problem(message: string, option: Remedy | undefined): Problem {
    return { ...this.place, message: printable(message), ...(option && { option }) };
  }
}
