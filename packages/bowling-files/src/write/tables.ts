// Results as the rows that a terminal, a page or a spreadsheet shows.
import type { BowlerStanding, PlaceResult, SideResult, TeamStanding } from '@games/bowling/league';
import { isFields } from '@games/core';
import { stringify } from 'csv-stringify/sync';
import { checkList, demand } from '../layout';
import { sum } from '../lists';
import type { FileBowler } from '../season/scores';

/** A row of titles, and the rows below it. `null` is a figure that there is not. */
export type Table = (string | number | null)[][];

export type Figure = Table[number][number];

function isFigure(value: unknown): boolean {
  return value === null || typeof value === 'string' || typeof value === 'number';
}

/** Refuses a list of anything but the results that have these fields. */
function checkResults(results: unknown, what: string, fields: string[], ...path: string[]): void {
  const hasFields = (each: unknown): boolean =>
    isFields(each) && fields.every((field) => (each[field] ?? null) !== null);
  const check = (each: unknown): void => demand(hasFields(each), `one of the ${what}`, each);
  checkList(results, what, check, ...path);
}

function tableOf<Item>(items: readonly Item[], columns: Record<string, (item: Item) => unknown>): Table {
  const rows = items.map((item) => Object.values(columns).map((figure) => (figure(item) ?? null) as Figure));
  return [Object.keys(columns), ...rows];
}

function percent(rate: number | null): number | null {
  return rate === null ? null : Math.round(rate * 100);
}

/** The figures of the bowlers from `readScores`. */
export function scoresTable(bowlers: readonly FileBowler[]): Table {
  checkResults(bowlers, 'bowlers of readScores', ['name', 'stats']);
  return tableOf(bowlers, {
    Name: ({ name }) => name,
    Games: ({ stats }) => stats.games,
    Unfinished: ({ stats }) => stats.unfinished,
    Average: ({ average }) => average,
    'High game': ({ stats }) => stats.highGame,
    'High series': ({ stats }) => stats.highSeries,
    'Strike %': ({ stats }) => percent(stats.strikeRate),
    'Spare %': ({ stats }) => percent(stats.spareRate),
    'Open %': ({ stats }) => percent(stats.openRate),
    ...(bowlers.some((bowler) => 'handicap' in bowler) && { Handicap: ({ handicap }) => handicap }),
  });
}

/** The standings of a league's teams. */
export function teamsTable(teams: readonly TeamStanding[]): Table {
  checkResults(teams, 'teams of standings', ['name', 'won', 'lost']);
  return tableOf(teams, {
    Team: ({ name }) => name,
    Place: ({ rank }) => rank,
    Won: ({ won }) => won,
    Lost: ({ lost }) => lost,
    ...(teams.some(({ unearned }) => unearned) && { Unearned: ({ unearned }) => unearned }),
    'Won %': ({ percent }) => (percent === null ? null : Math.round(percent)),
    Scratch: ({ scratch }) => scratch,
    Total: ({ total }) => total,
    'High game': ({ highGame }) => highGame,
    'High series': ({ highSeries }) => highSeries,
  });
}

/** The figures of a league's bowlers. */
export function bowlersTable(bowlers: readonly BowlerStanding[]): Table {
  checkResults(bowlers, 'bowlers of standings', ['name', 'games', 'totalPins']);
  return tableOf(bowlers, {
    Bowler: ({ name }) => name,
    Team: ({ team }) => team,
    Games: ({ games }) => games,
    Pins: ({ totalPins }) => totalPins,
    Average: ({ average }) => average,
    ...(bowlers.some(({ handicap }) => handicap) && { Handicap: ({ handicap }) => handicap }),
    'High game': ({ highGame }) => highGame,
    'High series': ({ highSeries }) => highSeries,
    ...(bowlers.some(({ points }) => points) && { Points: ({ points }) => points }),
  });
}

// As league sheets mark them.
const MARKS = { bowled: '', unfinished: '', absent: 'a', injured: 'i', vacant: 'v', out: '' };

function placeRow({ name, average, handicap, scores, kinds, scratch, points }: PlaceResult): Figure[] {
  const games = kinds.map((kind, i) => {
    const score = scores[i] as number;
    return MARKS[kind] ? MARKS[kind] + score : kind === 'bowled' ? score : score || null;
  });
  const label = name ?? (kinds.includes('vacant') ? 'Vacant' : null);
  return [label, average, handicap, ...games, scratch, points || ''];
}

/** One team's recap sheet for a night: its line-up, its games, and the points that each won. */
export function recapTable(side: SideResult): Table {
  const lists = ['scores', 'handicaps', 'games', 'gamePoints'] as const;
  const isSide = isFields(side) && lists.every((list) => Array.isArray(side[list]));
  demand(isSide, "a side of a night's match", side);
  checkResults(side.lineup, 'places of a line-up', ['scores', 'kinds'], 'lineup');
  const { team, forfeit, lineup, scores, handicaps, games, targets, scratch, total } = side;
  const row = (label: string, ...figures: Figure[]): Figure[] => [label, '', '', ...figures];
  const titles = ['Average', 'Handicap', ...games.map((_, i) => `Game ${i + 1}`), 'Series', 'Points'];
  return [
    [forfeit ? `${team} (forfeit)` : team, ...titles],
    ...lineup.map(placeRow),
    row('Scratch', ...scores, scratch, ''),
    ...(targets ? [row('Target', ...targets, sum(targets.map(Number)), '')] : []),
    ...(total === scratch
      ? []
      : [row('Handicap', ...handicaps, total - scratch, ''), row('Total', ...games, total, '')]),
    row('Points', ...side.gamePoints, side.seriesPoints, side.points),
  ];
}

/**
 * Tables as one CSV text, with an empty row between them. A name such as `=1+1` stays text in a spreadsheet.
 * @example
 * toCsv([['Name', 'Games'], ['=1+1', 3]]); // => "Name,Games\n'=1+1,3\n"
 */
export function toCsv(...tables: readonly Table[]): string {
  for (const table of tables)
    checkList(table, 'rows', (row) =>
      checkList(row, 'cells', (cell) => demand(isFigure(cell), 'a text, a number or null', cell)),
    );
  const rows = tables.flatMap((table, i) => (i ? [[], ...table] : table));
  return stringify(rows, {
    escape_formulas: true,
    // Where a spreadsheet splits at semicolons, a formula could begin after one.
    quoted_match: /;/,
    // Excel reads a file without the mark in the system's old encoding.
    bom: rows.some((row) => /\P{ASCII}/u.test(`${row}`)),
  });
}
