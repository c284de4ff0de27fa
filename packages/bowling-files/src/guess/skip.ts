// The rows that are no bowler's: totals, averages, remarks and Baker games.
import { groupBy, show } from '@games/core';
import { isNight } from '../dates';
import type { Skip } from '../layout';
import { distinct, memo, sum } from '../lists';
import type { Row } from '../open/rows';
import { numberIn } from '../read/cells';
import { isWholeGame } from '../read/game';
import type { Table } from '../read/table';
import type { Kept } from './endings';
import type { Guess } from './sample';
import { BAKER, REMARK, STATISTIC, SUMMARY, wordsIn } from './words';

const LONGEST_FOOT = 3;

/** A cell that marks its row as one to leave out. */
interface Mark {
  readonly title: string;
  readonly value: string;
}

function markAt(column: number, { cells }: Row, { columns }: Table): Mark {
  return { title: columns[column]?.title ?? '', value: cells[column] ?? '' };
}

/** The name, or else the first cell. */
function labelColumn({ cells }: Row, { at }: Table): number {
  return at.get('name')?.find((column) => cells[column]) ?? cells.findIndex(Boolean);
}

/** What a row of `scores` does to the rows above it, game by game, if it is worked out from them. */
function workedOut(scores: readonly number[], above: readonly number[][]): string | undefined {
  const games = scores.map((_, game) => above.flatMap((row) => row[game] || []).sort((a, b) => a - b));
  const isEach = (figureOf: (sorted: number[]) => number | undefined): boolean =>
    games.every(
      (game, i) => game[0] !== game.at(-1) && Math.abs(Number(scores[i]) - Number(figureOf(game))) < 1,
    );
  if (isEach((game) => sum(game) / game.length)) return 'averages';
  // Two bowlers may tie in every game.
  if (above.some((row) => `${row}` === `${scores}`)) return undefined;
  if (isEach((game) => game.at(-1))) return 'has the highest of';
  return isEach((game) => game[0]) ? 'has the lowest of' : undefined;
}

/** In any language, last rows that have new labels and are worked out from those above are nobody's games. */
function footMarks(rows: readonly Row[], { table, at }: Kept, { perfectGame, doubts }: Guess): Mark[] {
  const scoresIn = ({ cells }: Row): number[] => table.games.map((column) => numberIn(cells[column]) ?? 0);
  const scored = rows.filter((row) => scoresIn(row).some((score) => score && score <= perfectGame));
  const isNew = (row: Row): boolean => {
    const column = labelColumn(row, table);
    const label = row.cells[column] ?? '';
    const isAlone = scored.every((other) => other === row || other.cells[column] !== label);
    return /\p{L}/u.test(label) && !isNight(label) && isAlone;
  };
  for (let from = Math.max(2, scored.length - LONGEST_FOOT); from < scored.length; from++) {
    const foot = scored.slice(from);
    if (!foot.every(isNew)) continue;
    const above = scored.slice(0, from).map(scoresIn);
    const verbs = foot.map((row) => workedOut(scoresIn(row), above));
    if (!verbs.every(Boolean)) continue;
    // One score may be the mean by chance.
    const isSure = table.games.length > 1;
    return foot.flatMap((row, i) => {
      const mark = markAt(labelColumn(row, table), row, table);
      const doubt = `${show(mark.value)} ${verbs[i]} the rows above it, and is ${isSure ? 'not counted' : 'counted all the same'}`;
      doubts.at({ ...at, line: row.line }).warn(doubt, isSure ? undefined : 'skip');
      return isSure ? mark : [];
    });
  }
  return [];
}

export function guessSkip(sections: readonly Kept[], guess: Guess): Skip {
  const isSummary = memo((label: string) => SUMMARY.test(wordsIn(label)));

  function markOf(row: Row, table: Table): Mark | undefined {
    const { cells, fault } = row;
    const column = labelColumn(row, table);
    // "Owls average" is the team's.
    const label = (cells[column] ?? '').replace(cells[table.at.get('team')?.[0] ?? -1] || '\0', 'team');
    const sumsUp = isSummary(label) || (table.columns[column]?.role !== 'name' && STATISTIC.test(label));
    // Nobody adds up balls, so a row that has a game of them is a bowler's.
    const hasBalls =
      sumsUp && isWholeGame(table.played.flatMap((each) => cells[each] || []).join(' '), guess);
    const isRemark = !table.header && REMARK.test(`${label} ${cells[1]}`);
    if (isRemark || (sumsUp && !hasBalls && !fault && table.columns[column]))
      return markAt(column, row, table);
    const baker = table.columns.findIndex(({ role }, column) => !role && BAKER.test(cells[column] ?? ''));
    return baker < 0 ? undefined : markAt(baker, row, table);
  }

  const marks = sections.flatMap((section) => {
    // A row that states its variant says that it has games.
    const [variant = -1] = section.table.at.get('variant') ?? [];
    const rows = section.rows.filter(({ cells }) => !cells[variant]);
    const marks = rows.map((row) => markOf(row, section.table));
    const others = rows.filter((_, i) => !marks[i]);
    return [...marks.filter((mark) => mark !== undefined), ...footMarks(others, section, guess)];
  });
  const byTitle = [...groupBy(marks, ({ title }) => title)];
  return Object.fromEntries(byTitle.map(([title, own]) => [title, distinct(own.map(({ value }) => value))]));
}
