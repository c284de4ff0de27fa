// Which column is what.
import { numberIn } from '../cells';
import { isDate } from '../dates';
import { reject } from '../errors';
import type { Reading } from '../options';
import { quote } from '../problems';
import { checkOneBowlerARow, checkOnePerson } from './bowlers';
import { type Finder, findGames, type GameColumns } from './games';
import type { Header } from './header';
import { cellsIn } from './sample';
import { ABSENT, columnsLike, columnsOf, GAME_NUMBER, ROLES, type Role, wordsIn } from './titles';

export type Detail = Exclude<Role, 'name' | 'score' | 'game'> | 'gameNumber' | 'absent';

export interface Table {
  readonly header: Header;
  /** One column, a first and a last name, or none in one person's log. */
  readonly name: readonly number[];
  readonly games: GameColumns;
  /** Every column that holds a game or a part of one. */
  readonly gameColumns: readonly number[];
  readonly details: Readonly<Partial<Record<Detail, number>>>;
  /** Every other column. */
  readonly unread: readonly number[];
}

const DETAILS = ROLES.filter((role) => !['name', 'score', 'game'].includes(role)) as Exclude<
  Detail,
  'gameNumber' | 'absent'
>[];
const NAME_PARTS = [/^(first|given) ?name$/, /^(last|family|sur) ?name$/];

function finderFor({ words, cells }: Header, { chosen }: Reading): Finder {
  const columnOf = (title: string): number =>
    cells.includes(title) ? cells.indexOf(title) : words.indexOf(wordsIn(title));
  const taken = [...chosen.values()].flat().map(columnOf);
  return (role) =>
    chosen.get(role)?.map(columnOf) ?? columnsOf(words, role).filter((column) => !taken.includes(column));
}

function findName({ words, line }: Header, find: Finder, { chosen }: Reading): number[] {
  if (chosen.has('name')) return find('name');
  const [name, ...others] = find('name');
  if (name === undefined) return [];
  const title = words[name] as string;
  if (others.some((column) => words[column] === title))
    reject(`The header has ${quote(title)} twice`, { line });
  return NAME_PARTS.some((part) => part.test(title)) ? columnsLike(words, NAME_PARTS) : [name];
}

/** A column of dates needs no title that the reader knows. */
function datesColumn(header: Header, used: readonly number[]): number | undefined {
  const column = header.words.findIndex((title, column) => {
    const cells = cellsIn(header, column);
    return (
      !used.includes(column) &&
      /^(day|when|time|)$/.test(title) &&
      cells.filter(isDate).length > cells.length / 2
    );
  });
  return column < 0 ? undefined : column;
}

/** An average of the row's own games is a result, not the average that they were bowled off. */
function isOwnAverage({ sample }: Header, average: number, games: readonly number[]): boolean {
  return sample.every(({ cells }) => {
    const scores = games.flatMap((column) => numberIn(cells[column]) ?? []);
    const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
    return !scores.length || Math.abs((numberIn(cells[average]) ?? mean) - mean) < 1;
  });
}

/** Of a team's name and its number, the one that its opponents call it by. */
function teamColumn(
  header: Header,
  teams: readonly number[],
  opponent: number | undefined,
): number | undefined {
  const opponents = new Set(cellsIn(header, opponent));
  return teams.find((column) => cellsIn(header, column).some((team) => opponents.has(team)));
}

function findDetails(
  header: Header,
  find: Finder,
  games: readonly number[],
  { chosen }: Reading,
): Table['details'] {
  const free = (columns: number[]): number | undefined => columns.find((column) => !games.includes(column));
  const details = Object.fromEntries(DETAILS.map((role) => [role, free(find(role))]));
  const { average } = details;
  const isResult =
    average !== undefined &&
    !chosen.has('average') &&
    average > Math.max(...games) &&
    isOwnAverage(header, average, games);
  return {
    ...details,
    team: teamColumn(header, find('team'), details.opponent) ?? details.team,
    date: details.date ?? (chosen.has('date') ? undefined : datesColumn(header, games)),
    average: isResult ? undefined : average,
    gameNumber: free(columnsLike(header.words, GAME_NUMBER)),
    absent: free(columnsLike(header.words, ABSENT)),
  };
}

export function findColumns(header: Header, reading: Reading): Table {
  const find = finderFor(header, reading);
  const name = findName(header, find, reading);
  const games = findGames(header, find, reading);
  const gameColumns = 'byFrame' in games ? games.byFrame.frames.flat() : games.games;
  const details = findDetails(header, find, gameColumns, reading);
  const used = new Set([...name, ...gameColumns, games.total, ...Object.values(details)]);
  const table = {
    header,
    name,
    games,
    gameColumns,
    details,
    unread: [...header.cells.keys()].filter((column) => !used.has(column)),
  };
  if (!reading.chosen.has('score') && !reading.chosen.has('game')) checkOneBowlerARow(table);
  if (!name.length && !reading.chosen.has('name')) checkOnePerson(table);
  return table;
}
