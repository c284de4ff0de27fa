// How a table of sentences becomes a way to refuse, and the type of what it refuses with.
import { fail, type Place } from './errors';
import { show } from './show';

/** Sentences by code, and then by reason. Each is made from the facts that become the refusal's `details`. */
type Sentences = Record<string, Record<string, (facts: never) => string>>;

/** The value at fault, which could be anything. A sentence gets it as `show` writes it. */
export interface Given {
  given: string;
}

/** The words for what is at fault, such as `The basis`. They belong to the sentence, and are no fact. */
export interface What {
  what: string;
}

type FactsOf<Say> = Say extends (facts: infer Facts) => string ? Facts : never;

/** The `code` and `details` of each sentence in a table. */
export type FaultOf<Table> = {
  [Code in keyof Table]: {
    [Reason in keyof Table[Code]]: {
      readonly code: Code;
      readonly details: Readonly<{ reason: Reason } & Omit<FactsOf<Table[Code][Reason]>, 'what'>>;
    };
  }[keyof Table[Code]];
}[keyof Table];

type ReasonOf<Table> = { [Code in keyof Table]: keyof Table[Code] }[keyof Table];

type SentenceFor<Table, Reason> = {
  [Code in keyof Table]: Table[Code][Reason & keyof Table[Code]];
}[keyof Table];

type Told<Facts> = { [Fact in keyof Facts]: Fact extends 'given' ? unknown : Facts[Fact] };

/** Throws a table's sentence. TypeScript knows that it never returns only if the constant has this type written out. */
export type Refuse<Table> = <Reason extends ReasonOf<Table>>(
  reason: Reason,
  facts: Told<FactsOf<SentenceFor<Table, Reason>>>,
  place?: Place,
) => never;

/** A bundle takes a table whole or not at all, so each part of a library has its own. */
export function refusals<Table extends Sentences>(table: Table): Refuse<Table> {
  return (key, told, { where, ...place } = {}) => {
    const reason = key as string;
    const code = Object.keys(table).find((each) => table[each]?.[reason]) as string;
    const { what, ...facts } = told as Record<string, unknown>;
    if ('given' in facts) facts.given = show(facts.given);
    const sentence = table[code]?.[reason]?.({ ...facts, what } as never);
    const message = where ? `${where}: ${sentence}` : `${sentence}`;
    return fail(code, message, { ...place, details: { reason, ...facts } });
  };
}
