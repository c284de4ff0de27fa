// What both readers do first: check the options, guess a layout unless one is given, and apply it.
import { scorecard, type Ten, VARIANTS, type Variant } from '@games/bowling';
import { readOptions, show, under } from '@games/core';
import { datesIn } from './dates';
import { type Place, refuse } from './errors';
import { guessLayout } from './guess/layout';
import type { Columns, DateOrder, Layout, Skip } from './layout';
import { checkChoices, checkLayout, checkTexts, demand, ROLES } from './layout';
import { defined, distinct } from './lists';
import { type Page, pagesOf, type Source } from './open/sheet';
import { readEntries } from './read/entries';
import type { Entry, Reading } from './read/entry';
import { keyOf } from './read/names';
import { sectionsOf } from './read/sections';
import { type Grid, gridsOf, type Table, tableOf } from './read/table';
import { Notes, type Report } from './report';

/** The options of both readers. */
export interface FileOptions {
  readonly columns?: Columns | undefined;
  /** From an earlier reading. Nothing is guessed, and what does not fit is an error. */
  readonly layout?: Layout | undefined;
  readonly skip?: Skip | undefined;
  /** What `10` means among frames. */
  readonly ten?: Ten | undefined;
  readonly dates?: DateOrder | undefined;
  /** Called now and then with the share of a sheet that has been read, from 0 to 1. */
  readonly onProgress?: ((share: number) => void) | undefined;
}

interface Read extends Reading {
  readonly entries: readonly Entry[];
  readonly layout: Layout;
  /** Refuses a source in which nothing was found. */
  report(hasGames: boolean): Report;
}

/** Gives the options, without those that only one reader has. */
export function checkOptions(options: unknown, ...own: string[]): FileOptions {
  const fields = readOptions(options, 'columns', 'layout', 'skip', 'ten', 'dates', 'onProgress', ...own);
  const { columns, layout, onProgress } = fields;
  checkChoices(fields);
  under(['columns'], () => readOptions(columns, ...ROLES));
  checkTexts(columns ?? undefined, 'columns');
  demand(
    ['undefined', 'function'].includes(typeof onProgress),
    'a function for onProgress',
    onProgress,
    'onProgress',
  );
  if (layout !== undefined) under(['layout'], () => checkLayout(layout));
  if (layout && Object.values(columns ?? {}).some((title) => title !== undefined))
    refuse('bad-option', 'columns-and-layout', 'Give a layout or columns, not both', { path: ['columns'] });
  return fields;
}

/** The options go on top of a layout, whether it was given or guessed. */
function withChoices({ tables, skip = {}, ...base }: Layout, options: FileOptions, pages: Page[]): Layout {
  const { ten = base.ten, dates = base.dates } = options;
  const titles = tables.flatMap(({ columns }) => columns.flatMap(({ title }) => title || []));
  const merged = new Map(Object.entries(skip));
  for (const [title, values = []] of Object.entries(options.skip ?? {})) {
    const facts = { titles, path: ['skip', title] };
    if (!titles.some((each) => keyOf(each) === keyOf(title)))
      refuse('unknown-columns', 'no-such-title', `No column is called ${show(title)}`, facts);
    merged.set(title, distinct([merged.get(title) ?? [], values].flat()));
  }
  const encoding = distinct(pages.flatMap(({ encoding }) => encoding ?? [])).join(', ');
  return defined({ tables, skip: Object.fromEntries(merged), ten, dates, encoding: encoding || undefined });
}

function statedVariants(grids: readonly Grid[], tables: readonly Table[]): Variant[] {
  const sections = tables.some(({ at }) => at.has('variant'))
    ? grids.flatMap((grid) => sectionsOf(grid, tables))
    : [];
  const cells = sections.flatMap(({ table, rows }) =>
    typeof table === 'string'
      ? []
      : rows.map(({ cells }) => cells[table.at.get('variant')?.[0] ?? -1] as Variant),
  );
  return distinct(cells).filter((cell) => VARIANTS.includes(cell));
}

/** `checkTables` may refuse the source before its rows are read. */
export function readSource(
  source: Source,
  options: FileOptions,
  variant: Variant | undefined,
  checkTables?: (tables: Table[], titles: string[]) => void,
): Read {
  const [pages, notes] = [pagesOf(source), new Notes()];
  const perfectGame = scorecard([], { variant }).maxPossible;
  const reading = { variant, ten: options.ten ?? options.layout?.ten, perfectGame, notes };
  const layout = withChoices(options.layout ?? guessLayout(pages, options.columns, reading), options, pages);
  const tables = layout.tables.map(tableOf);
  const main = tables.find(({ header, played }) => header && played.length);
  const titles = main?.columns.flatMap(({ title }) => title || []) ?? [];
  const grids = gridsOf(pages, tables, reading);
  const unfit = grids.filter(({ separator, plain }) => !separator && !plain).map(({ page }) => page);
  const fault = unfit.length === grids.length ? unfit[0] : unfit.find(({ body }) => typeof body === 'string');
  if (fault && options.layout)
    refuse('unknown-columns', 'layout-does-not-fit', "No row has the layout's titles", {
      ...fault.at,
      titles,
    });
  const stated = statedVariants(grids, tables);
  if (stated[0] && !stated.includes(variant ?? 'ten-pin')) {
    if (!variant) return readSource(source, options, stated[0], checkTables);
    refuse('bad-file', 'other-variant', `The sheet says that its games are ${stated[0]}, not ${variant}`);
  }
  checkTables?.(tables, titles);
  const entries = readEntries(grids, tables, layout, reading, options.onProgress);

  const order = new Map(pages.map(({ at }, i) => [at.sheet, i]));
  const inOrder = <Item extends Place>(items: Iterable<Item>): Item[] =>
    [...items].sort((a, b) => Number(order.get(a.sheet)) - Number(order.get(b.sheet)) || a.line - b.line);
  function report(hasGames: boolean): Report {
    const [errors, warnings, skipped] = [
      inOrder(notes.errors),
      inOrder(notes.warnings.values()),
      inOrder(notes.skipped),
    ];
    if (!hasGames && !errors.length)
      refuse(
        'bad-file',
        'no-games',
        ['The file has no games', ...warnings.slice(0, 1).map(({ message }) => message)].join('. '),
      );
    const nights = distinct(entries.map(({ night = '' }) => night));
    const doubtfulDate = nights.find((night) => datesIn(night, layout.dates)[1]) ?? null;
    return { errors, warnings, skipped, layout, titles, variant: variant ?? 'ten-pin', doubtfulDate };
  }
  return { ...reading, entries, layout, report };
}
