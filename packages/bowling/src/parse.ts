import { isRulesError, show } from '@games/core';
import { bowl, type Roll } from './ball';
import { fail } from './errors';
import { listOf, type Rolls, readLine } from './line';
import { FIVE_PIN_LETTERS } from './marks';
import { parsePlainTenPin } from './plain-ten-pin';
import { checkSigns, type Layout, layoutOf, respell } from './spelling';
import { checkFrame, checkNotOver, firstTurn, isOver, refuse, type Turn } from './turn';
import { FRAMES, type ScoreOptions, type Style, styleOf, TEN_PIN } from './variants';

const CIRCLED = '①②③④⑤⑥⑦⑧⑨';

function markAt(text: string, offset: number, layout: Layout): string {
  const first = text[offset] as string;
  if (layout !== 'balls' && first !== 'S' && first !== '(') return first;
  return text.slice(offset).match(layout === 'balls' ? /^\S+/ : /^(S\d|\(\d\))/)?.[0] ?? first;
}

function rollOf(mark: string, turn: Turn): Roll {
  const { style, standing, attempt } = turn;
  if (mark === '-' || mark === 'G') return 0;
  if (mark === 'F') return mark;
  if (mark === '/')
    return attempt === 2 ? standing : refuse(turn, 'bad-notation', 'only a second ball can be a spare');
  if (mark === 'X') {
    const isTen = standing === style.rack || (attempt === 3 && !style.worths);
    return isTen ? standing : refuse(turn, 'bad-notation', 'a strike needs a full rack');
  }
  if (/^\d\d?$/.test(mark)) return Number(mark);
  const pins = Number(mark.match(/^(?:S(\d)|\((\d)\))$/)?.[0][1] ?? [...CIRCLED].indexOf(mark) + 1);
  if (pins) return { pins, split: true };
  const letter = style.worths && attempt === 1 && FIVE_PIN_LETTERS[mark];
  return letter || refuse(turn, 'bad-notation', `${show(mark)} is not a mark for one ball`);
}

/** `frameAt` gives the frame that the text puts a mark in, where it says. */
function readMarks(marks: string, layout: Layout, turn: Turn, frameAt?: (offset: number) => number): Roll[] {
  const rolls: Roll[] = [];
  let offset = 0;
  try {
    while (offset < marks.length) {
      if (marks[offset] === ' ') {
        offset++;
        continue;
      }
      const mark = markAt(marks, offset, layout);
      if (isOver(turn)) {
        fail('game-over', `The game is over, but ${show(marks.slice(offset).trim())} follows`, {
          frame: FRAMES,
        });
      }
      checkFrame(turn, frameAt?.(offset) ?? turn.frame);
      if (layout === 'run' && turn.standing === 10 && marks.startsWith('10', offset)) {
        refuse(turn, 'ambiguous-notation', '10 could be ten pins, or one and a miss; write X or 1-');
      }
      rolls.push(bowl(turn, rollOf(mark, turn)).roll);
      offset += mark.length;
    }
  } catch (error) {
    throw isRulesError(error) ? Object.assign(error, { offset }) : error;
  }
  return rolls;
}

export function readText(text: string, style: Style): Roll[] {
  const spelt = respell(text);
  const marks = spelt.replace(/^( *)\[(.*)\] *$/, '$1 $2');
  const layout = marks === spelt ? layoutOf(marks, style) : 'balls';
  checkSigns(marks, style);
  const turn = firstTurn(style);
  let words = 0;
  const wordAt = (offset: number): number => {
    // Fill balls may be words of their own.
    const isFill = words === FRAMES && turn.attempt < turn.ball;
    return !isFill && (offset === 0 || marks[offset - 1] === ' ') ? ++words : words;
  };
  return readMarks(marks, layout, turn, layout === 'frames' ? wordAt : undefined);
}

/**
 * The rolls of a game as people write it. A text that could mean two games is refused.
 * @example
 * parse('X 7/ 9-'); // => [10, 7, 3, 9, 0]
 * parse('10, 7, 3'); // => [10, 7, 3]
 */
export function parse(text: string, options?: ScoreOptions): Roll[] {
  const style = styleOf(options);
  return (style === TEN_PIN && parsePlainTenPin(text)) || readText(text, style);
}

/**
 * The rolls of a game from one text a frame, as in a form or a spreadsheet. No ball crosses into
 * another frame.
 * @example
 * parseFrames(['X', '7/', '9-']); // => [10, 7, 3, 9, 0]
 * parseFrames(['10', '7 3', '']); // => [10, 7, 3]
 */
export function parseFrames(frames: readonly string[], options?: ScoreOptions): Roll[] {
  const style = styleOf(options);
  if (listOf(frames).length > FRAMES) fail('bad-frame', 'A game has ten frames');
  const texts = Array.from(frames, respell);
  const marks = texts.join(' ');
  // The tenth may have its fill balls apart in any layout.
  const spaced = texts.slice(0, FRAMES - 1).some((text) => text.trim().includes(' '));
  // Where misses are dashes and no strike is an X, a frame of 10 is as likely a strike; a run refuses it.
  const doubtful = texts.includes('10') && !texts.includes('X') && /[-G]/.test(marks);
  const layout = spaced || style.worths ? 'balls' : doubtful ? 'run' : layoutOf(marks, style);
  let frame = 0;
  let end = 0;
  return readMarks(marks, layout, firstTurn(style), (offset) => {
    while (offset >= end) end += (texts[frame++] as string).length + 1;
    return frame;
  });
}

/**
 * One ball as someone typed it, checked against the rolls before it.
 * @example
 * parseRoll('/', [10, 7]); // => 3
 */
export function parseRoll(text: string, before: Rolls = [], options?: ScoreOptions): Roll {
  const { turn } = readLine(before, styleOf(options));
  checkNotOver(turn);
  return bowl(turn, rollOf(respell(text).trim(), turn)).roll;
}
