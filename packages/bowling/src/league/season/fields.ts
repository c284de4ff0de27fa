// The kinds of field that a season is declared with. A declaration gives its types, its checks and its JSON Schema.
import { checkKnown, type Fields, isFields, isWhole, oneOf } from '@games/core';
import { checkFigure, MAX_SCORE } from '../../input/figures';
import { refuseSeason } from './refusals';
import { at, attempt, type Where } from './where';

/** What a caller may write, and what it is once checked: `null` if it is refused, `undefined` if it is left out. */
export interface Field<Given, Sound> {
  /** `earlier` has the fields that are declared before this one. */
  readonly read: (given: unknown, where: Where, earlier: Fields) => Sound;
  readonly schema?: object | undefined;
  /** Whether it is the name that places its neighbours' problems, and so is read first. */
  readonly isLabel?: boolean | undefined;
  /** Only a type. */
  readonly given?: Given;
}

export interface Optional<Given, Sound> extends Field<Given, Sound> {
  readonly isOptional: true;
}

export type Declaration = Readonly<Record<string, Field<unknown, unknown>>>;

type GivenFor<Declared> = Declared extends Field<infer Given, unknown> ? Given : never;
type IsOptional = { readonly isOptional: true };

/** A line of the standings or of a recap would otherwise compile in a season, and then be refused. */
type NoResult = { readonly highGame?: never; readonly gamePoints?: never };

/** The object that a caller writes. */
export type Written<Declared> = NoResult & {
  readonly [Key in keyof Declared as Declared[Key] extends IsOptional ? never : Key]: GivenFor<Declared[Key]>;
} & {
  readonly [Key in keyof Declared as Declared[Key] extends IsOptional ? Key : never]?:
    | GivenFor<Declared[Key]>
    | undefined;
};

/** The same object, checked. */
export type Checked<Declared extends Declaration> = {
  readonly [Key in keyof Declared]: ReturnType<Declared[Key]['read']>;
} & { readonly where: Where };

/** A value with one check, which throws its refusal. */
export function value<Given, Sound = Given>(
  check: Field<Given, Sound>['read'],
  schema?: object,
): Field<Given, Sound | null> {
  return { read: (given, where, earlier) => attempt(where, () => check(given, where, earlier)), schema };
}

/** How a sentence names a field. A `*` stands for its key. */
function named(what: string, { step }: Where): string {
  return what.replace('*', `${step}`);
}

export function whole(most: number, what = '*', least = 0): Field<number, number | null> {
  const schema = { type: 'integer', minimum: least, maximum: most };
  return value((given, where) => checkFigure(given, named(what, where), most, least), schema);
}

/** A figure that can be the variant's perfect game at most. */
export function pins(what = '*'): Field<number, number | null> {
  const { schema } = whole(MAX_SCORE);
  return value((given, where) => checkFigure(given, named(what, where), where.reading.perfect), schema);
}

/** Halves add up exactly, so level teams are never parted by rounding. */
export function points(most: number, what: string): Field<number, number | null> {
  return value(
    (given, where) =>
      typeof given === 'number' && isWhole(given * 2, 0, most * 2)
        ? given + 0
        : refuseSeason('not-points', { what: named(what, where), most, given }),
    { type: 'number', minimum: 0, maximum: most, multipleOf: 0.5 },
  );
}

export function choice<const Choice>(...choices: Choice[]): Field<Choice, Choice | null> {
  return value((given, where) => oneOf(given, choices, named('*', where)), { enum: choices });
}

export function flag(): Field<boolean, boolean | null> {
  return choice(false, true);
}

/** A field that may be left out, or be `null`. Any `usual` value then stands for it, and for one that is refused. */
export function optional<Given, Sound>(field: Field<Given, Sound>): Optional<Given, Sound | undefined>;
export function optional<Given, Sound>(
  field: Field<Given, Sound | null>,
  usual: Given,
): Optional<Given, Sound>;
export function optional(field: Field<unknown, unknown>, usual?: unknown): Optional<unknown, unknown> {
  function read(given: unknown, where: Where, earlier: Fields): unknown {
    const sound = given === undefined || given === null ? undefined : field.read(given, where, earlier);
    return usual === undefined ? sound : (sound ?? field.read(usual, where, earlier));
  }
  return { ...field, read, schema: { anyOf: [field.schema, { type: 'null' }] }, isOptional: true };
}

/** A figure, or an object in its place. */
export function either<Given, Sound>(
  figure: Field<number, number | null>,
  object: Field<Given, Sound>,
): Field<number | Given, number | null | Sound> {
  return {
    read: (given, where, earlier) => (isFields(given) ? object : figure).read(given, where, earlier),
    schema: { anyOf: [figure.schema, object.schema] },
  };
}

/** An object with these fields and no others. `Given` names its type for callers. */
export function record<Declared extends Declaration, Given = Written<Declared>>(
  declared: Declared,
  what = '*',
): Field<Given, Checked<Declared> | null> {
  const keys = Object.keys(declared);
  const label = keys.find((key) => declared[key]?.isLabel);
  function read(given: unknown, where: Where): Checked<Declared> | null {
    if (!isFields(given))
      return attempt(where, () => refuseSeason('not-an-object', { what: named(what, where), given }));
    const checked: Record<string, unknown> = { where };
    const check = (key: string): void => {
      checked[key] = declared[key]?.read(given[key], at(where, key), checked);
    };
    if (label) check(label);
    for (const key in given) if (!keys.includes(key)) attempt(where, () => checkKnown({ [key]: true }, keys));
    for (const key of keys) if (key !== label) check(key);
    return checked as Checked<Declared>;
  }
  const schema = {
    type: 'object',
    properties: Object.fromEntries(keys.map((key) => [key, declared[key]?.schema])),
    required: keys.filter((key) => !('isOptional' in (declared[key] as object))),
    additionalProperties: false,
  };
  return { read, schema };
}

export function checkList(given: unknown, what: string, most: number): readonly unknown[] {
  if (!Array.isArray(given)) refuseSeason('not-a-list', { what, given });
  return given.length > most ? refuseSeason('list-too-long', { what, most }) : given;
}

/** `label` is what an entry's number is called in a problem. */
type ListOf<Given, Sound> = [
  entry: Field<Given, Sound>,
  most: number,
  what?: string,
  label?: 'night' | 'game',
];

function atEntry(where: Where, i: number, label: 'night' | 'game' | undefined): Where {
  return at(where, i, label && (label === 'game' ? { game: i + 1 } : { night: i + 1 }));
}

export function list<Given, Sound>(
  ...[entry, most, what = '*', label]: ListOf<Given, Sound>
): Field<readonly Given[], Sound[] | null> {
  function read(given: unknown, where: Where, earlier: Fields): Sound[] | null {
    const entries = attempt(where, () => checkList(given, named(what, where), most));
    return entries && [...entries].map((each, i) => entry.read(each, atEntry(where, i, label), earlier));
  }
  return { read };
}

/** A list whose entries are checked only as they are reached. */
export function sequence<Given, Sound>(
  ...[entry, most, what = '*', label]: ListOf<Given, Sound>
): Field<readonly Given[], Iterable<Sound> | null> {
  function* each(entries: readonly unknown[], where: Where): Iterable<Sound> {
    for (const [i, given] of entries.entries()) yield entry.read(given, atEntry(where, i, label), {});
  }
  return value((given, where) => each(checkList(given, named(what, where), most), where));
}
