// One ball's mark, written and read.
import { oneOf } from '@games/core';
import type { ScoreOptions } from '../input/bowled';
import { atBall } from '../input/refusals';
import { type Ball, clearsRack, fouled, isSpareBall, isStrikeBall, type Roll } from '../rules/ball';
import type { Turn } from '../rules/turn';
import type { Marks, VariantRules } from '../rules/variants';
import { refuseText } from './refusals';

/** The options of `format` and `renderSheet`. */
export interface WriteOptions extends ScoreOptions {
  /** How a ball that takes no pins is written; the default is `-`. */
  readonly miss?: '-' | 'G' | undefined;
}

/** A first ball that has a name in five-pin. */
interface Letter {
  /** The first is the one that is written. */
  readonly spellings: readonly string[];
  readonly roll: Roll;
  /** The leaves that it is written for. */
  readonly leaves?: readonly (readonly number[])[];
}

// biome-ignore format: a line for each
const LETTERS: readonly Letter[] = [
  // The head pin alone, and with a corner.
  { spellings: ['H', 'HP'], roll: { standing: [1, 2, 4, 5] }, leaves: [[1, 2, 4, 5]] },
  { spellings: ['H2'], roll: 7 },
  // A split, and with a corner.
  { spellings: ['S', 'HS'], roll: { pins: 8, split: true } },
  { spellings: ['S2'], roll: 10 },
  // A chop-off: the head pin and one whole side.
  { spellings: ['C', 'CO', 'C/O'], roll: 10, leaves: [[1, 2], [4, 5]] },
  // Aces: both corners stand. Or the left alone, or the right.
  { spellings: ['A'], roll: { standing: [1, 5] }, leaves: [[1, 5]] },
  { spellings: ['L'], roll: { standing: [1] }, leaves: [[1]] },
  { spellings: ['R'], roll: { standing: [5] }, leaves: [[5]] },
];

const COUNT_MARKS = /* @__PURE__ */ '- 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15'.split(' ');

function letterOf({ attempt, leave, split }: Ball): string | undefined {
  if (attempt > 1) return undefined;
  if (split) return 'S';
  return (
    leave && LETTERS.find(({ leaves }) => leaves?.some((each) => `${each}` === `${leave}`))?.spellings[0]
  );
}

function pinsMarkOf(ball: Ball, marks: Marks): string {
  if (clearsRack(ball)) {
    if (isSpareBall(ball)) return '/';
    if (isStrikeBall(ball) || marks.thirdBallX) return 'X';
  }
  return (marks.letters && letterOf(ball)) || (COUNT_MARKS[ball.count] as string);
}

/** What a sheet shows for a ball. Where a foul's pins count, the F follows their mark. */
export function markOf(ball: Ball, rules: VariantRules): string {
  const mark = pinsMarkOf(ball, rules.marks);
  return ball.foul ? `${rules.fouls?.pinsCount ? mark : ''}F` : mark;
}

export function withMisses(marks: string, options: WriteOptions | undefined): string {
  return marks.replaceAll('-', oneOf(options?.miss, ['-', 'G'], 'The miss', 'miss'));
}

const CIRCLED = '①②③④⑤⑥⑦⑧⑨';

/** The count of `S8`, `8S`, `(8)` or `⑧`; otherwise 0. */
function splitCountOf(mark: string): number {
  if (/^(S\d|\dS|\(\d\))$/.test(mark)) return Number(mark.replace(/\D/g, ''));
  return mark.length === 1 ? CIRCLED.indexOf(mark) + 1 : 0;
}

function readSpare(turn: Turn): number {
  return turn.attempt === 2 ? turn.standing : refuseText('misplaced-spare', {}, atBall(turn));
}

/** Ten after a miss or a foul is a spare, but is often typed X. */
function readStrike(turn: Turn): number {
  const { rules, standing, attempt } = turn;
  const fits = standing === rules.rack.worth || (attempt === 3 && rules.marks.thirdBallX);
  return fits ? standing : refuseText('misplaced-strike', {}, atBall(turn));
}

/** The count of a digit, a miss, a strike or a spare. */
function readPlainMark(mark: string, turn: Turn): number | undefined {
  if (mark.length !== 1) return undefined;
  const digit = mark.charCodeAt(0) - 48;
  if (digit >= 0 && digit <= 9) return digit;
  if (mark === 'X') return readStrike(turn);
  if (mark === '/' || (mark === '\\' && turn.rules.marks.letters)) return readSpare(turn);
  return mark === '-' || mark === 'G' ? 0 : undefined;
}

function readLongMark(mark: string, turn: Turn): Roll | undefined {
  if (/^\d\d$/.test(mark)) return Number(mark);
  const letter = turn.rules.marks.letters && LETTERS.find(({ spellings }) => spellings.includes(mark));
  if (letter) return turn.attempt === 1 ? letter.roll : undefined;
  const pins = splitCountOf(mark);
  return pins ? { pins, split: true } : undefined;
}

function readOtherMark(mark: string, turn: Turn): Roll {
  if (mark === 'F') return mark;
  // Where a foul's pins count, it is 13F or F13.
  const pins = turn.rules.fouls?.pinsCount ? mark.replace(/^F|F$/, '') : mark;
  const roll =
    readPlainMark(pins, turn) ??
    readLongMark(pins, turn) ??
    refuseText('unknown-mark', { given: mark }, atBall(turn));
  return pins === mark ? roll : fouled(roll);
}

/** The roll that one mark stands for. */
export function readMark(mark: string, turn: Turn): Roll {
  return readPlainMark(mark, turn) ?? readOtherMark(mark, turn);
}
