// The games in one cell: balls, a final score, a mark that one was not bowled, or a night's scores.
import { parse, type Roll, type ScoreOptions, scorecard } from '@games/bowling';
import { refusalOf, show } from '@games/core';
import { attempt, reject } from '../errors';
import { sum } from '../lists';
import { cellText, DASH, NO_VALUE, numberIn } from './cells';
import { type Bowled, MISSED, OPEN, type Reading, type Slot, unread } from './entry';

/** In any variant. A greater number is a score. */
export const MOST_FOR_A_BALL = 15;

const LOW_SCORE = 40;

/** A plain 0 is a game that was not bowled. */
export const NO_PINS = '0 pins';
export const NOT_BOWLED =
  /^(?<before>\d{2,3})?[ (]*(?:(?<absent>a|abs|absent|b|bl|bld|blind)|(?<injured>i|inj)|v|vac|vacant)[.) ]*(?<after>\d{1,3})?$/i;

/**
 * Whether `parse` refuses this text because a 10 in it may be a strike, or one pin and a miss.
 * @example
 * ['81 10 72', '81 10 X', '8 1 10'].map((text) => isTenInDoubt(text)); // => [true, false, false]
 */
export function isTenInDoubt(text: string, options?: ScoreOptions): boolean {
  return refusalOf(() => parse(text, options))?.details.reason === 'doubtful-ten';
}

export function fromBalls(rolls: readonly Roll[], { variant }: Reading): Bowled {
  const { total, over } = scorecard(rolls, { variant });
  return { kind: 'bowled', game: rolls, total, over };
}

/** Whether a cell has the balls of a finished game, whatever its tens mean. */
export function isWholeGame(cell: string, reading: Reading): boolean {
  // No whole game is shorter than ten marks, or has a word in it.
  if (cell.length < 10 || /[a-eh-wyz]{3}|:|^\d+\.\d+$/i.test(cell)) return false;
  return (['strike', 'one-miss'] as const).some((ten) =>
    attempt(() => fromBalls(parse(cellText(cell, ''), { variant: reading.variant, ten }), reading).over),
  );
}

/** The one test of a figure's size. It may doubt a game, but never finds one. */
export function couldBeGame(cell: string, reading: Reading): boolean {
  const score = numberIn(cell) ?? 0;
  return (
    (Number.isInteger(score) && score >= LOW_SCORE && score <= reading.perfectGame) ||
    isWholeGame(cell, reading)
  );
}

function checkScore(score: number, { perfectGame }: Reading): number {
  if (Number.isInteger(score) && score >= 0 && score <= perfectGame) return score;
  reject(`A game's score is a whole number from 0 to ${perfectGame}, not ${score}`);
}

/** A cell with no balls in it; nothing if it may have some. */
export function readScore(text: string, reading: Reading): Slot | undefined {
  const score = numberIn(text);
  if (score === 0) reading.notes.warn('A score of 0 is taken for a game that was not bowled');
  if (!text || DASH.test(text) || score === 0) return MISSED;
  if (score || text === NO_PINS) {
    const total = checkScore(score ?? 0, reading);
    return { kind: 'bowled', game: { score: total }, total, over: true };
  }
  if (/^forfeit(ed)?$/i.test(text)) return { kind: 'forfeit' };
  const marks = NOT_BOWLED.exec(text)?.groups;
  const { before, after = before, absent, injured } = marks ?? {};
  if (!marks || (injured && !after)) return undefined;
  const kind = absent ? 'absent' : injured ? 'injured' : 'vacant';
  return { kind, total: after ? checkScore(Number(after), reading) : undefined };
}

/** The words of a text that may be a list of final scores, such as `145, 162, a150` or `150-160-170=480`. */
export function scoresIn(text: string): { words: string[]; series: string | undefined } | undefined {
  if (/x/i.test(text)) return undefined;
  const [, list = text, series] = /^([^=(]*)[=(] ?(\d+)\)?$/.exec(text) ?? [];
  const words = numberIn(list)
    ? [list]
    : list.split(/[\s,;|]+|(?<=\d\d)[-–/+](?=\d\d)/).filter((word) => word && word !== '+' && word !== '/');
  const isScore = (word: string): boolean => {
    const number = numberIn(word) ?? 0;
    return word[0] !== '0' && number > MOST_FOR_A_BALL && number < 10_000;
  };
  const isGap = (word: string): boolean =>
    DASH.test(word) || word === '0' || NOT_BOWLED.test(word) || NO_VALUE.test(word);
  // A bar at the end closes a frame.
  return !/^[^|]*\|$/.test(text) && words.every((word) => isScore(word) || isGap(word)) && words.some(isScore)
    ? { words, series }
    : undefined;
}

/** Whether a text can only be final scores: 81 may be a frame, but nobody writes a frame as 150 by itself. */
export function hasLongScore(text: string, reading: Reading): boolean {
  const numbers = scoresIn(text)?.words.map((word) => numberIn(word) ?? 0) ?? [];
  const isLong = (number: number): boolean => number >= 100 && number <= reading.perfectGame;
  // Nine frames such as 81 and a tenth such as 285 are balls, and so are frames of three balls such as 532.
  const mayBeFrames =
    numbers.slice(0, -2).some((number) => number > reading.perfectGame) &&
    !!attempt(() => parse(text, { variant: reading.variant }));
  return numbers.some(isLong) && !mayBeFrames && !(numbers.length === 10 && isWholeGame(text, reading));
}

/** Whether, among these texts, one such as 81 is a final score and not a frame. */
export function areFinalScores(
  texts: readonly string[],
  reading: Reading,
  doubts: string[],
  hasTotal = false,
): boolean {
  if (texts.some((text) => hasLongScore(text, reading))) return true;
  if (!texts.length || !texts.every((text) => scoresIn(text) && !isWholeGame(text, reading))) return false;
  if (!texts.every((text) => attempt(() => parse(text, { variant: reading.variant })))) return true;
  const doubt = `${show(texts[0])} is read as final scores, though it may be the frames of an unfinished game`;
  if (!hasTotal) doubts.push(doubt);
  return !hasTotal;
}

/** `isScore` says that a short number is a final score. `total` is what the row says that the game came to. */
export function readGame(cell: string, isScore: boolean, reading: Reading, total?: number): Slot {
  const text = cellText(cell, 'The game');
  const isWord = text.length < 10 && /^$|^\d*[ (]*[a-z]{3}|^(bl|[abiv]) ?\d{3}$|^bl$/i.test(text);
  const slot = isScore || isWord || hasLongScore(text, reading) ? readScore(text, reading) : undefined;
  if (slot) return slot;
  // Among scores, one short word or a score with a remark is likelier a slip than the start of a game.
  if ((isScore && /^[^\s[]{1,9}$|^[12]\d\d\W+\p{L}{2}/u.test(text)) || /^\p{L}*[a-eh-wyz]{3}/iu.test(text))
    reject(`${show(text)} is not a score`);
  const rolls = parse(text, { variant: reading.variant, ten: reading.ten, total });
  return rolls.length ? fromBalls(rolls, reading) : OPEN;
}

/** A figure that is the sum of those before it is their series, if it comes last or before their average. */
function withoutSeries(words: string[], { notes, perfectGame }: Reading): string[] {
  const at = [words.length - 1, words.length - 2].find((at) => {
    const scores = words.slice(0, at).map(Number).filter(Boolean);
    const [series, average = sum(scores) / scores.length] = words.slice(at).map(Number);
    return at > 1 && series === sum(scores) && Math.abs(average - series / scores.length) < 1;
  });
  if (at === words.length - 1 && Number(words[at]) <= perfectGame)
    notes.warn(
      'A last figure that adds up those before it is taken for their series, though it may be a game',
    );
  return words.slice(0, at);
}

/** The games of a cell that lists a night's scores, and the series that it states. Nothing if it is one game. */
export function readList(
  cell: string,
  isScore: boolean,
  reading: Reading,
): { slots: Slot[]; series: string | undefined } | undefined {
  const list = cell.length > 4 ? scoresIn(cell) : undefined;
  if (!list || list.words.length < 2 || !attempt(() => cellText(cell, ''))) return undefined;
  if (!hasLongScore(cell, reading) && (!isScore || isWholeGame(cell, reading))) return undefined;
  const words = list.series ? list.words : withoutSeries(list.words, reading);
  const slotOf = (word: string): Slot =>
    reading.notes.guard(() => readGame(word, true, reading)) ?? unread(word);
  return { ...list, slots: words.map(slotOf) };
}
