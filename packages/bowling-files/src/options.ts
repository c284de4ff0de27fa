import { scorecard, type Ten, type Variant } from '@games/bowling';
import { type Fields, oneOf, readOptions, show } from '@games/core';
import { ROLES, type Role } from './columns/titles';
import { refuse } from './errors';
import { Problems } from './problems';

/**
 * Which title holds what, where the reader cannot tell. A night's games may have several titles. An empty
 * title says that there is no such column.
 */
export type Columns = { readonly [Name in Role]?: string | readonly string[] | undefined };

/** The options of both readers. */
export interface FileOptions {
  readonly columns?: Columns | undefined;
  /** What `10` means among frames. */
  readonly ten?: Ten | undefined;
  /** Called now and then with the share of a sheet that has been read, from 0 to 1. */
  readonly onProgress?: ((share: number) => void) | undefined;
}

/** The checked options, and the problems so far. */
export interface Reading {
  readonly variant: Variant | undefined;
  readonly ten: Ten | undefined;
  readonly perfectGame: number;
  readonly chosen: ReadonlyMap<Role, readonly string[]>;
  readonly onProgress: FileOptions['onProgress'];
  readonly problems: Problems;
}

export const FILE_OPTIONS = ['columns', 'ten', 'onProgress'];

function readChosen(columns: unknown): Reading['chosen'] {
  const given = Object.entries(readOptions(columns, ...ROLES)).filter(([, titles]) => titles !== undefined);
  return new Map(
    given.map(([role, title]) => {
      const titles: unknown[] = [title].flat();
      if (!titles.every((each) => typeof each === 'string')) {
        refuse('bad-option', `The title of the ${role} column must be a text, not ${show(title)}`);
      }
      return [role as Role, titles.filter(Boolean)];
    }),
  );
}

export function startReading({ columns, ten, onProgress }: Fields, variant: Variant | undefined): Reading {
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    refuse('bad-option', `onProgress must be a function, not ${show(onProgress)}`);
  }
  return {
    variant,
    ten: ten === undefined ? undefined : oneOf(ten, ['strike', 'one-miss'], 'ten'),
    perfectGame: scorecard([], { variant }).maxPossible,
    chosen: readChosen(columns),
    onProgress: onProgress as Reading['onProgress'],
    problems: new Problems(),
  };
}
