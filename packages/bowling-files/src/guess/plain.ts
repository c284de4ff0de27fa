// A page with no header is a game or a night a line, or else it is no score file.
import { refuse } from '../errors';
import type { TableLayout } from '../layout';
import { type Row, topOf } from '../open/rows';
import type { Page } from '../open/sheet';
import { areFinalScores } from '../read/game';
import { plainRows } from '../read/lines';
import { isOneCell } from '../read/table';
import type { Guess } from './sample';
import { BY_TITLE, GAME_STEMS, isLike, SUMMARY, stemOf, TITLES, wordsIn } from './words';

const ADVICE = 'Give each game or night a row, under titles such as Date, Name, Game 1, Game 2, Game 3';

type Kinds = readonly [start: RegExp, reason: string, sentence: string][];

/** These are no tables, even where a line could pass for a header. */
export const OTHER_FORMATS: Kinds = [
  [/^\s*%PDF/, 'not-text', 'This is a PDF file'],
  [/^[\s[]*[{[]\s*"/, 'json', 'This is JSON, not a table'],
  [/^\s*<(!doctype|\?xml|html|table)/i, 'markup', 'This is a web page or XML, not a table'],
];
const NOT_PLAIN: Kinds = [
  [/^\0?([^\0]\0){6}/, 'needs-encoding', 'This may be UTF-16 with no byte-order mark'],
  [/\ufffd\ufffd|(?:(?!\s)\p{Cc}){3}/u, 'not-text', 'This is not text or a workbook'],
  [
    /^ *(name|bowler|player) [^:,;\n]*\b(g|game|score|avg|average|total|series) ?\d?\b[^:\n]*$/im,
    'single-spaces',
    'Part the columns with commas, tabs or two spaces',
  ],
];

export function checkIsNot(kinds: Kinds, { body, at }: Page): void {
  const start = typeof body === 'string' ? body.slice(0, 2000) : '';
  const [, reason, sentence = ''] = kinds.find(([kind]) => kind.test(start)) ?? [];
  if (reason === 'needs-encoding') refuse('bad-file', reason, sentence, { ...at, option: 'encoding' });
  if (reason) refuse('bad-file', reason, `${sentence}. ${ADVICE}`, at);
}

/** Whether a line is a sentence, a list's item or a key with its value. */
function isProse({ cells: [name = '', games = ''], fault }: Row): boolean {
  const words = wordsIn(name);
  const isKey =
    isLike(words, TITLES.game, TITLES.score, BY_TITLE.date) || isLike(stemOf(words).stem, GAME_STEMS);
  return (
    /^[-*•] +\p{L}/u.test(name) ||
    (isKey && !SUMMARY.test(words)) ||
    /\p{L}{3}/u.test(games.replace(/\b([xfg]+|nan|absent|blind|vacant)\b/gi, '')) ||
    (!!fault && name.split(' ').length > 3)
  );
}

export function guessPlain(page: Page, guess: Guess): { table: TableLayout; line: number; doubts: string[] } {
  checkIsNot(NOT_PLAIN, page);
  const all = plainRows(topOf(page), guess).filter((row) => !isOneCell(row));
  // Lines such as "League: Tuesday" may stand above the games.
  const rows = all.filter(({ cells: [name = ''] }) => !SUMMARY.test(wordsIn(name)));
  const prose = rows.filter(isProse);
  if (prose.length > 1 && prose.length >= rows.length / 3)
    refuse('bad-file', 'diary', `This is a diary or a log, or a table with no header. ${ADVICE}`, page.at);
  const doubts: string[] = [];
  const games = rows.flatMap(({ cells }) => cells[1] ?? []);
  const columns = [
    { title: 'Name', role: 'name' },
    { title: 'Games', role: areFinalScores(games, guess, doubts) ? 'score' : 'game' },
    { title: 'Date', role: 'date' },
  ] as const;
  return { table: { header: false, columns, endsAt: [] }, line: rows[0]?.line ?? 1, doubts };
}
