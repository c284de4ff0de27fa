// The one guess: from what the pages hold to a layout, and the doubts about it.
import { groupBy } from '@games/core';
import { guessOrder } from '../dates';
import type { Columns, Layout, Role } from '../layout';
import { distinct } from '../lists';
import type { Page } from '../open/sheet';
import type { Reading } from '../read/entry';
import { gridsOf, headerKey, tableOf } from '../read/table';
import { Notes } from '../report';
import { findEndings } from './endings';
import { guessSkip } from './skip';
import { findTables } from './tables';

/** Any doubts are noted as warnings. */
export function guessLayout(pages: readonly Page[], columns: Columns | undefined, reading: Reading): Layout {
  const named = Object.entries(columns ?? {}).filter(([, titles]) => titles !== undefined);
  const chosen = new Map(named.map(([role, titles = []]) => [role as Role, [titles].flat().filter(Boolean)]));
  const guess = { ...reading, chosen, notes: new Notes(), doubts: reading.notes };
  const byHeader = groupBy(
    findTables(pages, guess),
    ({ table }) => table.header && headerKey(table.columns.map(({ title }) => title)),
  );
  const found = [...byHeader.values()].map((alike) =>
    alike.reduce((a, b) => (b.sureness > a.sureness ? b : a)),
  );
  for (const { table, doubts, place } of found)
    for (const doubt of doubts) guess.doubts.at(place).warn(doubt, table.header ? 'columns' : undefined);

  const tables = found.map(({ table }) => tableOf(table));
  const sections = gridsOf(pages, tables, guess).flatMap((grid) => findEndings(grid, tables, guess));
  const endsOf = (i: number): string[] =>
    sections.flatMap(({ table, end }) => (table === tables[i] && end) || []);
  const nights = sections.flatMap(({ table, night = '', rows }) => [
    night,
    ...rows.map(({ cells }) => cells[table.at.get('date')?.[0] ?? -1] ?? ''),
  ]);
  return {
    tables: found.map(({ table }, i) => ({ ...table, endsAt: distinct(endsOf(i)) })),
    skip: guessSkip(sections, guess),
    dates: guessOrder(distinct(nights)),
  };
}
