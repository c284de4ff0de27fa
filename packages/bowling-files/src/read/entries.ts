// Applies a layout. Each row is a header, an entry, or skipped with a reason.
import { printable, show } from '@games/core';
import { datesIn, withoutTime } from '../dates';
import { refuse } from '../errors';
import type { Layout } from '../layout';
import { checkLimit } from '../limits';
import { memo } from '../lists';
import type { Problem } from '../report';
import { DASH } from './cells';
import type { Entry, Reading } from './entry';
import { couldBeGame } from './game';
import { doubtNames, Names, withIds } from './names';
import { doubtTwins, withoutRepeats } from './repeats';
import { type Context, entriesIn } from './rows';
import { sectionsOf } from './sections';
import { type Grid, isLone, type Table } from './table';

const [FEW_ERRORS, MANY_ROWS] = [3, 1000];

/** Gives one label for each night, however it was spelt: its date where that is certain, or else its week. */
function nightLabeller({ dates: order }: Layout, { notes }: Reading): Context['nightOf'] {
  const spellings = new Map<string, string>();
  const labelOf = memo((text) => {
    const dates = datesIn(text, order);
    if (!dates.length && datesIn(text).length)
      notes.warn(`${show(text)} is no date with the ${order?.replace('-', ' ')}`, 'dates');
    const key = `${dates}` || text.toLowerCase();
    if (!spellings.has(key))
      spellings.set(key, key === dates[0] && key.length === 10 ? key : printable(withoutTime(text)));
    return spellings.get(key) as string;
  });
  return ({ date, week }) =>
    date && !DASH.test(date) ? labelOf(date) : week && labelOf(week.replace(/^0*(\d+)(\.0)?$/, 'Week $1'));
}

/** Tells a page with some bad rows from one that is not understood. */
function checkUnderstood(entries: readonly Entry[], { page, plain }: Grid, { notes }: Reading): void {
  if (plain && !entries.length && typeof page.body === 'string')
    refuse('bad-file', 'no-games', 'The file has no games', page.at);
  const bad = entries.filter(({ hasError, slots }) => hasError && !slots.some(({ total }) => total));
  if (bad.length <= FEW_ERRORS || bad.length <= 0.9 * entries.length) return;
  const { message, ...facts } = notes.errors.find(({ sheet }) => sheet === page.at.sheet) as Problem;
  refuse('bad-file', 'hardly-any-games', `${message}. Hardly any line reads as a bowling game`, facts);
}

export function readEntries(
  grids: readonly Grid[],
  tables: readonly Table[],
  layout: Layout,
  reading: Reading,
  onProgress?: (share: number) => void,
): Entry[] {
  const { notes } = reading;
  const context = {
    ...reading,
    skip: layout.skip,
    names: new Names(),
    nightOf: nightLabeller(layout, reading),
  };
  // Each begins at a header or at any heading.
  const blocks: Entry[][] = [];
  let games = 0;
  for (const grid of grids) {
    const { at, hidden } = grid.page;
    const entries: Entry[] = [];
    for (const { table, night, heading, rows } of sectionsOf(grid, tables)) {
      if (heading) notes.at({ ...at, line: heading.line }).skip('Names a night');
      if (typeof table === 'string') {
        for (const { line, cells } of rows) {
          notes.at({ ...at, line }).skip(table);
          if (!hidden && cells.some((cell) => couldBeGame(cell, reading)))
            notes.warn(`Rows that may hold games are left out. ${table}`);
        }
        continue;
      }
      for (const [row, entry] of entriesIn(rows, table, night, grid, context)) {
        if (row === rows[0] || isLone(row, table)) blocks.push([]);
        if (!entry) continue;
        blocks.at(-1)?.push(entry);
        games += entry.slots.length;
        checkLimit('games', games);
        checkLimit('bowlers', context.names.spellings.size);
        if (entries.push(entry) === MANY_ROWS) checkUnderstood(entries, grid, reading);
        if (entries.length % MANY_ROWS === 0) onProgress?.(entries.length / grid.rows.length);
      }
    }
    checkUnderstood(entries, grid, reading);
  }
  const entries = withIds(withoutRepeats(blocks, notes));
  doubtTwins(entries, notes);
  doubtNames(entries, 'name', notes);
  return entries;
}
