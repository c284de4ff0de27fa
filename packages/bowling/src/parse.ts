import { isRulesError, show } from '@games/core';
import { bowl, type Roll } from './ball';
import { FIVE_PIN_LETTERS } from './marks';
import { checkSigns, type Layout, layoutOf, respell } from './spelling';
import { checkFrame, checkNotOver, firstTurn, refuse, type Turn } from './turn';
import { FRAMES, type ScoreOptions, styleOf } from './variants';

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

/**
 * The rolls of a game as people write it. A text that could mean two games is refused.
 * @example
 * parse('X 7/ 9-'); // => [10, 7, 3, 9, 0]
 * parse('10, 7, 3'); // => [10, 7, 3]
 */
export function parse(text: string, options?: ScoreOptions): Roll[] {
  const style = styleOf(options);
  const spelt = respell(text);
  const marks = spelt.replace(/^( *)\[(.*)\] *$/, '$1 $2');
  const layout = marks === spelt ? layoutOf(marks, style) : 'balls';
  checkSigns(marks, style);
  const turn = firstTurn(style);
  const rolls: Roll[] = [];
  let words = 0;
  let offset = 0;
  try {
    while (offset < marks.length) {
      if (marks[offset] === ' ') {
        offset++;
        continue;
      }
      const mark = markAt(marks, offset, layout);
      checkNotOver(turn);
      if (layout === 'frames') {
        // Fill balls may be words of their own.
        const isFill = words === FRAMES && turn.attempt < turn.ball;
        if (!isFill && (offset === 0 || marks[offset - 1] === ' ')) words++;
        checkFrame(turn, words);
      } else if (layout === 'run' && turn.standing === 10 && marks.startsWith('10', offset)) {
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
