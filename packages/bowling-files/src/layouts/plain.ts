// No header: a game or a night's scores a line, after an optional date and name.
import { cellText } from '../cells';
import { isNightHeading } from '../dates';
import { reject } from '../errors';
import { isSummary, type Names, UNNAMED } from '../names';
import type { Reading } from '../options';
import { isBlank, linesOf } from '../rows';
import type { Content } from '../sheet';
import { type Entry, type Slot, UNREAD, type Visit } from './entry';
import { areFinalScores, hasLongScore, isWholeGame, readBalls, readScore, scoreWords } from './game';
import { type PlainLine, splitLine } from './plain-line';

const SAMPLE_LINES = 400;
const LONGEST_NIGHT = 6;

/** Files that are something else, though some of their lines might pass for games. */
const OTHER_KINDS: readonly [start: RegExp, advice: string][] = [
  [/^.*(\ufffd\ufffd|\0\0\0)/, 'This is not text or an .xlsx workbook: save the scores as CSV'],
  [
    /^[\s[]*(\{|\[\s*\[)\s*"/,
    'This is JSON, not a table: save the scores as CSV, with a game or a night a row',
  ],
  [/^\s*<(!doctype|\?xml|html|table)/i, 'This is a web page or XML, not a table: save the scores as CSV'],
  [
    /^ *(name|bowler|player) [^:,;\n]*\b(g|game|score) ?\d?\b[^:\n]*$/im,
    'Part the columns with commas, semicolons or tabs',
  ],
];

function isComment(line: string): boolean {
  return isBlank(line) || /^\s*#(\s|$)/.test(line);
}

/** Such as `Total: 483` and `Lane 17`. Lane is a name too. */
function isRemark({ name = '', games }: PlainLine, reading: Reading): boolean {
  return (
    (isSummary(name) && !isWholeGame(games, reading)) ||
    (/^(week|lanes?|season|year|team)$/i.test(name) && /^(\d\d?|\d{4})$/.test(games))
  );
}

/** Words, with no figure but a year or a small number. */
function isTitle({ after, games }: PlainLine): boolean {
  const figures = games.replace(/\b(19|20)\d\d([-/]\d+)?\b/g, '').match(/\d+|\bx+\b|\//gi) ?? [];
  return (after === 'space' || after === 'cell') && /^\d?$/.test(figures.join(''));
}

/** A figure that is the sum of those before it is their series, if it comes last or before their average. */
function withoutSeries(words: readonly string[]): readonly string[] {
  const isSeriesAt = (at: number): boolean => {
    const scores = words.slice(0, at).map(Number).filter(Boolean);
    const sum = scores.reduce((total, score) => total + score, 0);
    const [series, average = sum / scores.length] = words.slice(at).map(Number);
    return at > 1 && series === sum && Math.abs(average - sum / scores.length) < 1;
  };
  return words.slice(0, [words.length - 1, words.length - 2].find(isSeriesAt));
}

function readSlots(games: string, amongScores: boolean, reading: Reading): Slot[] {
  const { problems } = reading;
  const mayBeScores = hasLongScore(games, reading) || (amongScores && !isWholeGame(games, reading));
  const words = mayBeScores ? scoreWords(games) : undefined;
  if (!words) return [problems.guard(() => readBalls(cellText(games, 'The game'), reading)) ?? UNREAD];
  return withoutSeries(words).map(
    (word) => problems.guard(() => readScore(cellText(word, 'The game'), reading)) ?? UNREAD,
  );
}

export function readPlain(content: Content, names: Names, reading: Reading, visit: Visit): void {
  const lines = linesOf(content);
  const top = lines.slice(0, SAMPLE_LINES).filter((line) => !isComment(line));
  const start = top.slice(0, 10).join('\n').slice(0, 2000);
  for (const [kind, advice] of OTHER_KINDS) if (kind.test(start)) reject(advice);
  const sample = top.map(splitLine).filter((line) => !isRemark(line, reading) && !isTitle(line));
  const amongScores = areFinalScores(
    sample.map(({ games }) => games),
    reading,
  );
  let night: string | undefined;
  let begun = false;

  function readLine(text: string): Entry | undefined {
    const heading = text
      .slice(0, 100)
      .replace(/[\s,;]+$/, '')
      .trim();
    if (isNightHeading(heading)) {
      night = heading;
      return undefined;
    }
    const line = splitLine(text);
    if (isRemark(line, reading) || (!begun && isTitle(line))) return undefined;
    begun = true;
    if (line.after === 'space' && !scoreWords(line.games) && !isWholeGame(line.games, reading)) {
      reject('This is not a game. A name needs a colon after it, and a table needs a header row');
    }
    const name = names.read(line.name ?? UNNAMED);
    const slots = readSlots(line.games, amongScores, reading);
    return { name, date: line.date ?? night, slots, isList: slots.length > LONGEST_NIGHT };
  }

  for (const [i, line] of lines.entries()) {
    if (!isComment(line)) visit(i + 1, () => readLine(line));
  }
}
