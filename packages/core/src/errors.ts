/** The codes that every library uses. */
export type CommonCode =
  'bad-game' | 'bad-move' | 'bad-option' | 'bad-save' | 'game-over' | 'newer-save' | 'too-large';

/** Why a move is illegal: what `play` would throw. */
export interface Refusal<Code extends string = string> {
  /** A stable kebab-case word. Later releases may add codes. */
  readonly code: Code;
  /** A sentence to show a player. */
  readonly message: string;
}

/**
 * The facts in a refusal's sentence, for an app that writes its own. `reason` is a stable word, one for each sentence.
 */
export interface Details {
  readonly reason: string;
  readonly [fact: string]: unknown;
}

export class RulesError<Code extends string = string> extends Error implements Refusal<Code> {
  declare readonly name: 'RulesError';
  declare readonly code: Code;
  /** From `restore`: the saved move at fault, counted from 1. */
  declare readonly move?: number;

  constructor(code: Code, message: string, place?: object) {
    super(message);
    Object.assign(this, place, { name: 'RulesError', code });
  }

  // An error's message is not enumerable, so `JSON.stringify` would drop it. Optional, for errors made by hand.
  toJSON?(): object {
    return { ...this, message: this.message };
  }

  // Each library bundles its own copy of this class, so the prototype says nothing.
  static [Symbol.hasInstance](value: unknown): boolean {
    return isRulesError(value);
  }
}

export function isRulesError(value: unknown): value is RulesError {
  return (value as Error | undefined)?.name === 'RulesError';
}

export type Fail<Code extends string, Place = object> = (code: Code, message: string, place?: Place) => never;

/** `place` may hold `details` too. A library types both through `FailWith`. */
export function fail(code: string, message: string, place?: object): never {
  throw new RulesError(code, message, place);
}

/** Throws `error` again, a `RulesError` with more said about where it arose. */
export function failWithin(error: unknown, where: string, place: object): never {
  if (!isRulesError(error)) throw error;
  fail(error.code, `${where}: ${error.message}`, { ...error, ...place });
}

/** Asking by trying keeps `moveError` from ever disagreeing with `play`. */
export function refusalOf<Refused extends Refusal = Refusal>(attempt: () => unknown): Refused | undefined {
  try {
    attempt();
  } catch (error) {
    if (!isRulesError(error)) throw error;
    const { name: _, code, message, ...more } = error;
    return { code, message, ...more } as Refused;
  }
  return undefined;
}
