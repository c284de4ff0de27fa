// Cuts a page at each header, each night's heading, and each heading where a table ends.
import { show } from '@games/core';
import { isNight } from '../dates';
import type { Row } from '../open/rows';
import { keyOf } from './names';
import { type Grid, headersOf, headingOf, isLone, isOneCell, type Table } from './table';

export interface Section {
  /** The table that its rows belong to, or why they belong to none. */
  readonly table: Table | string;
  /** The last heading above it that names a night. */
  readonly night: string | undefined;
  /** That heading's row, if the section begins with it. */
  readonly heading?: Row;
  readonly rows: Row[];
}

export function sectionsOf({ page, rows, separator, plain }: Grid, tables: readonly Table[]): Section[] {
  if (page.hidden) return [{ table: 'The sheet is hidden', night: undefined, rows: [...rows] }];
  const headerOf = headersOf(separator ? tables : []);
  const noTable = separator ? 'Above the header' : 'The sheet has no table of games';
  const sections: Section[] = [{ table: plain ?? noTable, night: undefined, rows: [] }];
  let table = plain;
  let ending: Row | undefined;
  for (const [i, row] of rows.entries()) {
    const section = sections.at(-1) as Section;
    const { night } = section;
    // The header right below an ending is that of another kind of table.
    const header = ending && ending === rows[i - 1] && headerOf(row) === table ? undefined : headerOf(row);
    if (header) {
      table = header;
      sections.push({ table, night, rows: [] });
    } else if ((table ? isLone(row, table) : isOneCell(row)) && isNight(headingOf(row))) {
      sections.push({ table: table ?? section.table, night: headingOf(row), heading: row, rows: [] });
    } else if (section.table === table && table.endsAt.some((end) => keyOf(end) === keyOf(headingOf(row)))) {
      ending = row;
      sections.push({ table: `The table ends at ${show(headingOf(row))}`, night, rows: [row] });
    } else section.rows.push(row);
  }
  return sections;
}
