import { VARIANTS, type Variant } from '@games/bowling';
import type { Columns, Sheet } from '@games/bowling-files';
import { defineSave, oneOf } from '../saves/save';
import { FIGURES, type Figures, NO_FIGURES } from './rules';

export const TENS = ['not sure', 'strike', 'one-miss'] as const;

/** A file, with what its keeper has said about it. */
export interface Opened {
  readonly name: string;
  readonly sheets: readonly Sheet[];
  readonly columns: Columns;
  readonly ten: (typeof TENS)[number];
  readonly variant: Variant;
  readonly figures: Figures;
}

interface State {
  readonly opened: Opened | null;
  /** What that replaced. Files are too large for Undo to keep more than one. */
  readonly replaced: Opened | null;
}

/** A new file keeps the league's rules, and its columns if it has the same name. */
export function newlyOpened(name: string, sheets: readonly Sheet[], before: Opened | null): Opened {
  const { variant = 'ten-pin', figures = NO_FIGURES } = before ?? {};
  const { columns = {}, ten = 'not sure' } = before?.name === name ? before : {};
  return { name, sheets, columns, ten, variant, figures };
}

/** The reader checks the sheets and the columns. */
function checkOpened(stored: unknown): Opened | null {
  if (stored === null) return null;
  const opened = stored as Opened;
  oneOf(opened.variant, VARIANTS);
  oneOf(opened.ten, TENS);
  oneOf(Array.isArray(opened.sheets) && Object(opened.columns) === opened.columns, [true]);
  for (const text of [opened.name, ...FIGURES.map(({ name }) => opened.figures[name])])
    oneOf(typeof text, ['string']);
  return opened;
}

export const useLeagueSave = defineSave<State>(
  'league',
  () => ({ opened: null, replaced: null }),
  ({ opened, replaced }) => ({ opened: checkOpened(opened), replaced: checkOpened(replaced) }),
);
