// The types of a library that lists its faults by hand.
import type { Path } from './errors';

export interface Reason<Code extends string, Word extends string, Facts = unknown> {
  readonly code: Code;
  readonly details: { readonly reason: Word } & Readonly<Facts>;
}

export type CommonFault = import('./sentences').CommonFault | Reason<'game-over', 'game-over'>;
export type CommonCode = CommonFault['code'];

export type FailWith<Fault extends Reason<string, string>, Place = unknown> = <Code extends Fault['code']>(
  code: Code,
  message: string,
  more: Place & Pick<Extract<Fault, { code: Code }>, 'details'> & { readonly path?: Path },
) => never;
