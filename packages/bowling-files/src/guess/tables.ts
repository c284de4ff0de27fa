// Guesses a table from each header on each page, and keeps those that hold games.
import { show } from '@games/core';
import { isNight } from '../dates';
import { isRulesError, type Place, type RulesError, refuse } from '../errors';
import type { TableLayout } from '../layout';
import { type Row, rowsOf } from '../open/rows';
import type { Page } from '../open/sheet';
import { headerKey, headingOf, isOneCell, tableOf } from '../read/table';
import { findColumns } from './columns';
import { DOUBTFUL, EMPTY, SURE } from './games';
import { firstHeader, followsGap, isNewHeader, isWordy, likeness, MOST_COLUMNS, NAMES } from './headers';
import { checkIsNot, guessPlain, OTHER_FORMATS } from './plain';
import { fieldOf, type Guess, Sample, titlesOf } from './sample';
import { BY_TITLE, isLike, NOT, PIVOT, ROSTER, SUMMARY, TITLES, wordsIn } from './words';

/** A table, with what is in doubt about it. */
interface Found {
  readonly table: TableLayout;
  readonly sureness: number;
  readonly place: Place;
  readonly doubts: readonly string[];
}

const [MOST_TABLES, SAMPLE_ROWS] = [20, 200];

/** The rows of games below a header, up to the next table or heading. */
function rowsBelow(rows: readonly Row[], at: number, guess: Guess): Row[] {
  const below: Row[] = [];
  for (const [i, row] of rows.slice(at + 1, at + 1 + SAMPLE_ROWS).entries()) {
    const [isHeading, namesNight] = [
      isOneCell(row) && isWordy(row),
      isOneCell(row) && isNight(headingOf(row)),
    ];
    if (isNewHeader(rows, at + 1 + i, guess) && below.length) break;
    if (isHeading && below.length > 1 && followsGap(rows, at + 1 + i) && !namesNight) break;
    const isSummary = row.cells
      .slice(0, 12)
      .some((cell) => /total|average/i.test(cell) && SUMMARY.test(wordsIn(cell)));
    const isAgain = headerKey(row.cells) === headerKey(rows[at]?.cells ?? []);
    if (!isHeading && !namesNight && !(isSummary && below.length) && !isAgain) below.push(row);
  }
  return below;
}

/** A roster has names and averages, and no games. `label` is its tab's name and its heading. */
function isRoster(header: Row, { fields, guess }: Sample, label: string): boolean {
  const has = (titles: RegExp[]): boolean => fields.some(({ words }) => isLike(words, titles));
  const hasFewFigures = fields.filter(({ numbers }) => numbers.some((number) => number > 100)).length < 3;
  const hasAverages = has(BY_TITLE.enteringAverage) || (has(TITLES.average) && ROSTER.test(label));
  return likeness(header, guess) === NAMES && hasFewFigures && hasAverages;
}

function guessTable(page: Page, all: readonly Row[], at: number, guess: Guess): Found {
  const [header, before] = [all[at] as Row, all[at - 1]];
  const rows = rowsBelow(all, at, guess);
  const place = { ...page.at, line: header.line };
  // A header may take two rows, and fill balls may stand past its last cell.
  const above = before?.line === header.line - 1 && !isOneCell(before) && isWordy(before) ? before.cells : [];
  const isText = typeof page.body === 'string';
  const width = isText ? header.width : header.cells.length;
  const length = Math.min(
    MOST_COLUMNS,
    Math.max(width, ...rows.map(({ cells }) => (isText ? 0 : cells.length))),
  );
  const fields = Array.from({ length: length + 2 }, (_, i) =>
    fieldOf(i, header.cells[i] ?? '', rows, above[i]),
  );
  const unchosen = new Sample(place, fields, rows, { ...guess, chosen: new Map() }, length);
  if (header.cells.length > MOST_COLUMNS)
    unchosen.refuse('too-many-columns', 'A table can have 1,000 columns at most');
  const label = `${page.at.sheet?.split(', ').at(-1) ?? ''} ${before && isOneCell(before) ? headingOf(before) : ''}`;
  const sample = isRoster(header, unchosen, label)
    ? unchosen
    : new Sample(place, fields, rows, guess, length);
  const found = findColumns(sample, sample === unchosen);
  const played = sample.having('score', 'game', 'frame');
  const corners = [before, header].map((row) => row?.cells.find(Boolean) ?? '');
  const sumsUp =
    NOT.games.test(label) || [...corners, ...titlesOf(played)].some((title) => PIVOT.test(title));
  // A form that nobody has filled in shows nothing of its columns.
  const isFilled = played.some(({ cells }) => cells.some((cell) => /[1-9X]/i.test(cell)));
  const columns = fields
    .slice(0, Math.max(width, fields.findLastIndex(({ use }) => use) + 1))
    .map(({ title, use }) => ({ title, role: null, ...use }));
  const sureness = !isFilled ? EMPTY : sumsUp ? DOUBTFUL : found;
  return { table: { header: true, columns, endsAt: [] }, sureness, place, doubts: sample.doubts };
}

/** The tables under a page's headers, and why the first that makes none does not. */
function guessPage(
  page: Page,
  guess: Guess,
): { page: Page; found: Found[]; refusal: RulesError | undefined } {
  checkIsNot(OTHER_FORMATS, page);
  const first = firstHeader(page, guess);
  const rows = first ? rowsOf(page, first.separator) : [];
  const [found, keys]: [Found[], Set<string>] = [[], new Set()];
  let refusal: RulesError | undefined;
  for (const [at, { line, cells }] of rows.entries()) {
    const isLater = keys.size > 0 && keys.size < MOST_TABLES && isNewHeader(rows, at, guess);
    if (line !== first?.line && (!isLater || keys.has(headerKey(cells)))) continue;
    keys.add(headerKey(cells));
    try {
      found.push(guessTable(page, rows, at, guess));
    } catch (error) {
      if (!isRulesError(error)) throw error;
      refusal ??= error;
    }
  }
  return { page, found, refusal };
}

/** 0 for a roster, 1 for a game a row, and 2 for a night a row. */
function gamesARow({ table }: Found): number {
  return Math.min(2, tableOf(table).games.length || Number(tableOf(table).frames.length > 0));
}

function hasNames({ table }: Found): boolean {
  return table.columns.some(({ role }) => role === 'name');
}

/** A text must hold games, but a workbook may have notes and summaries beside them. */
export function findTables(pages: readonly Page[], guess: Guess): Found[] {
  const guesses = pages.filter(({ hidden }) => !hidden).map((page) => guessPage(page, guess));
  const withGames = guesses.flatMap(({ found }) => found).filter(gamesARow);
  const surest = Math.max(...withGames.map(({ sureness }) => sureness));
  const refusals = guesses.flatMap(({ refusal }) => refusal ?? []);
  const question = refusals.find(({ suggestion }) => suggestion);
  if (question && surest <= DOUBTFUL) throw question;
  return guesses.flatMap(({ page, found, refusal }) => {
    const isText = typeof page.body === 'string';
    const first = found.find(gamesARow) as Found;
    // Below a table of nights, one of single scores is a list of the best, and one without names is the teams'.
    const isAlike = (each: Found): boolean =>
      gamesARow(each) === gamesARow(first) && hasNames(each) >= hasNames(first);
    const kept = found.filter(
      (each) => !gamesARow(each) || (isText && each === first) || (each.sureness === surest && isAlike(each)),
    );
    if (first || (withGames.length && (!isText || kept.length))) return kept;
    // Of several files, only some may need the titles that are chosen.
    if (withGames.length && guess.chosen.size) return findTables([page], { ...guess, chosen: new Map() });
    if (refusal || (!isText && refusals[0])) throw refusal ?? refusals[0];
    const [title] = [...guess.chosen.values()].flat();
    const facts = { ...page.at, option: 'columns', titles: [] } as const;
    if (title) refuse('unknown-columns', 'no-such-title', `No column is called ${show(title)}`, facts);
    if (found.length) return found;
    const { line, ...plain } = guessPlain(page, guess);
    return { ...plain, sureness: SURE, place: { ...page.at, line } };
  });
}
