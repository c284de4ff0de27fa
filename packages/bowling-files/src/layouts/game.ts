// One game in one cell: its balls, its final score, or a mark that it was not bowled.
import { parse, type Roll, scorecard } from '@games/bowling';
import { cellText, NO_VALUE, numberIn } from '../cells';
import { attempt, reject } from '../errors';
import type { Reading } from '../options';
import { quote } from '../problems';
import { type Bowled, MISSED, type Slot } from './entry';
import { settleTens } from './tens';

/** In any variant. A greater number is a score. */
export const MOST_FOR_A_BALL = 15;

const NOT_BOWLED =
  /^(?<before>\d{2,3})?[ (]*(?:(?<absent>a|abs|absent|b|blind)|v|vac|vacant)[.) ]*(?<after>\d{2,3})?$/i;
const DASH = /^[-–—]$/;

export function fromBalls(rolls: readonly Roll[], { variant }: Reading): Bowled {
  const { total, over } = scorecard(rolls, { variant });
  return { kind: 'bowled', game: rolls, total, over };
}

export function isWholeGame(cell: string, reading: Reading): boolean {
  // No whole game is shorter than ten marks, or has a word in it.
  if (cell.length < 10 || /[a-eh-wyz]{3}/i.test(cell)) return false;
  const { variant, ten = 'one-miss' } = reading;
  return [ten, 'strike' as const].some((ten) =>
    attempt(() => fromBalls(parse(cellText(cell, ''), { variant, ten }), reading).over),
  );
}

function checkScore(score: number, { perfectGame }: Reading): number {
  if (Number.isInteger(score) && score >= 0 && score <= perfectGame) return score;
  reject(`A game's score is a whole number from 0 to ${perfectGame}, not ${score}`);
}

/** A cell with no balls in it; nothing if it may have some. */
export function readScore(text: string, reading: Reading): Slot | undefined {
  if (!text || DASH.test(text)) return MISSED;
  const score = numberIn(text);
  if (score === 0) {
    reading.problems.warn('A score of 0 is taken for a game that was not bowled');
    return MISSED;
  }
  if (score === undefined) return readNotBowled(text, reading);
  return { kind: 'bowled', game: { score: checkScore(score, reading) }, total: score, over: true };
}

function readNotBowled(text: string, reading: Reading): Slot | undefined {
  if (/^forfeit(ed)?$/i.test(text)) return { kind: 'forfeit' };
  const marks = NOT_BOWLED.exec(text)?.groups;
  if (!marks) return undefined;
  const stated = marks.before ?? marks.after;
  return {
    kind: marks.absent ? 'absent' : 'vacant',
    score: stated ? checkScore(Number(stated), reading) : undefined,
  };
}

/** The words of a text that may be a list of final scores, such as `145, 162, a150`. */
export function scoreWords(text: string): string[] | undefined {
  const words = text.split(/[\s,;|]+/).filter(Boolean);
  const isScore = (word: string): boolean => {
    const number = numberIn(word) ?? 0;
    return word[0] !== '0' && number > MOST_FOR_A_BALL && number < 10_000;
  };
  const isGap = (word: string): boolean => DASH.test(word) || NOT_BOWLED.test(word) || NO_VALUE.test(word);
  return words.every((word) => isScore(word) || isGap(word)) && words.some(isScore) ? words : undefined;
}

/** Whether a text can only be final scores: 81 may be a frame, but nobody writes a frame as 150 by itself. */
export function hasLongScore(text: string, reading: Reading): boolean {
  const numbers = scoreWords(text)?.map((word) => numberIn(word) ?? 0) ?? [];
  const isLong = (number: number): boolean => number >= 100 && number <= reading.perfectGame;
  // Nine frames such as 81 and a tenth such as 285 are balls, and so are frames of three balls such as 532.
  const mayBeFrames = numbers.slice(0, -1).some((number) => number > reading.perfectGame);
  return numbers.some(isLong) && !mayBeFrames && !(numbers.length === 10 && isWholeGame(text, reading));
}

/** Whether, among these texts, one such as 81 is a final score. */
export function areFinalScores(texts: readonly string[], reading: Reading): boolean {
  if (texts.some((text) => hasLongScore(text, reading))) return true;
  const isBalls = (text: string): unknown => attempt(() => parse(text, { variant: reading.variant }));
  return texts.every((text) => scoreWords(text) && !isWholeGame(text, reading)) && !texts.every(isBalls);
}

export function readBalls(text: string, reading: Reading, stated?: number): Bowled {
  const rolls = settleTens(text, (ten) => parse(text, { variant: reading.variant, ten }), reading, stated);
  if (!rolls.length) reject('The game is missing');
  return fromBalls(rolls, reading);
}

/** `scores` says that a short number is a final score. */
export function readGame(cell: string, scores: boolean, reading: Reading, stated?: number): Slot {
  const text = cellText(cell, 'The game');
  const isWord = text.length < 10 && /^$|^\d*[ (]*[a-z]{3}|^[abv] ?\d{3}$/i.test(text);
  const slot =
    (scores && text.length < 10) || isWord || hasLongScore(text, reading)
      ? readScore(text, reading)
      : undefined;
  if (slot) return slot;
  // Among scores, one short word is likelier a slip than the start of a game.
  if (scores && /^\S{1,9}$/.test(text)) reject(`${quote(text)} is not a score`);
  return readBalls(text, reading, stated);
}
