// A table without a name column is one person's log, unless something in it tells bowlers apart.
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

export function checkOnePerson(table: Table): void {
  const { header, unread } = table;
  if (columnsLike(header.words, NUMBERED_BOWLERS).length > 1)
    refuseColumns(
      header,
      "Each row has several bowlers: give each a row, or say which columns are one bowler's name and score",
    );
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
