// Several bowlers' games must not pass for one person's.
import { nightIn } from '../dates';
import { isSummary } from '../names';
import { quote } from '../problems';
import type { Table } from './columns';
import { refuseColumns } from './header';
import { columnsLike, LIKE_NAMES, NOT_NAMES, NUMBERED_BOWLERS } from './titles';

function mayBeName(word: string): boolean {
  return /\p{L}{2}/u.test(word) && !/^(true|false|yes|no|n\/?a)$/i.test(word) && !isSummary(word);
}

/** Words that change from night to night may be places or balls, so only a likely title makes them doubtful. */
function mayHoldNames({ header, details }: Table, column: number): boolean {
  const title = header.words[column] as string;
  if (NOT_NAMES.test(title)) return false;
  const nightColumn = LIKE_NAMES.test(title) ? undefined : (details.date ?? details.week);
  const firstWords = new Map<string, string>();
  return header.sample.some(({ cells }) => {
    const [night, word = ''] = [nightIn(cells[nightColumn ?? -1] ?? ''), cells[column]];
    if (!mayBeName(word)) return false;
    if (!firstWords.has(night)) firstWords.set(night, word);
    return firstWords.get(night) !== word;
  });
}

/** Under "Player 1" and "Player 2", "Score 1" and "Score 2" are not one bowler's night. */
export function checkOneBowlerARow({ header, name }: Table): void {
  const bowlers = columnsLike(header.words, NUMBERED_BOWLERS);
  if (bowlers.length > 1 && name.every((column) => bowlers.includes(column)))
    refuseColumns(
      header,
      "Each row has several bowlers: give each a row, or say which columns are one bowler's name and score",
    );
}

export function checkOnePerson(table: Table): void {
  const { header, unread } = table;
  const doubtful = unread.find((column) => mayHoldNames(table, column));
  if (doubtful === undefined) return;
  const title = header.cells[doubtful]
    ? quote(header.cells[doubtful])
    : `column ${doubtful + 1}, which needs a title,`;
  refuseColumns(
    header,
    `The header has no name column, but ${title} may hold names: say which column does, or that none does`,
  );
}
