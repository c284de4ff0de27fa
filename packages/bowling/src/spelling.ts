import { show } from '@games/core';
import { fail } from './errors';
import type { Style } from './variants';

const MAX_TEXT_LENGTH = 65_536;

/** The text with one spelling for each mark and a space for each separator. No offset changes. */
export function respell(text: unknown): string {
  if (typeof text !== 'string') fail('bad-notation', `Expected a text, not ${show(text)}`);
  if (text.length > MAX_TEXT_LENGTH) fail('too-large', 'A text can be 64 KiB at most');
  return text.replace(/[^\S ]|[,;|a-z×–—−]/g, (character) =>
    character === '×'
      ? 'X'
      : /[a-z]/.test(character)
        ? character.toUpperCase()
        : /[–—−]/.test(character)
          ? '-'
          : ' ',
  );
}

/**
 * What the words of a text are: single `balls`, whole `frames` whose bounds are binding, or a `run`
 * of marks in which spaces mean nothing.
 */
export type Layout = 'balls' | 'frames' | 'run';

export function layoutOf(text: string, { worths, balls }: Style): Layout {
  if (worths || /^ *((10|\d|F)( +|$))*$/.test(text)) return 'balls';
  const frame = balls === 2 ? /(^| )(?!10)[^ X/][^ ]( |$)/ : /(^| )(?!10( |$))[^ X/][^ ]{1,2}( |$)/;
  return frame.test(text.replace(/[S()]/g, '')) ? 'frames' : 'run';
}

/** Whether a word such as `8-2` also reads as counts with a sign between them. */
function isJoined(word: string, { balls }: Style): boolean {
  const counts = word.split(/[-/]/, balls);
  const pins = counts.reduce((sum, count) => sum + Number(count), 0);
  const joined = /^\d(-\d)+$/.test(word) || (/^\d(\/\d)+$/.test(word) && word === counts.join('/'));
  return joined && counts.length === balls && pins <= 10;
}

/** Refuses `8-2, 7-1` and `7 / 3`, where the sign may be a mark or may only stand between two balls. */
export function checkSigns(text: string, style: Style): void {
  const offset = text.search(/\d([-/]| +[-/] +)\d/);
  if (offset < 0 || style.worths) return;
  const wordsOf = (words: string): string[] => words.trim().split(/ +/);
  const closedUp = wordsOf(text.replace(/(\d) +([-/]) +(?=\d)/g, '$1$2'));
  // With spaces around the signs, there is doubt only if every frame is written that way.
  const words = closedUp.every((word) => word === 'X' || isJoined(word, style)) ? closedUp : wordsOf(text);
  // In the tenth, 7/3 is how a spare and its fill ball are written.
  const word = words.slice(0, 9).find((each) => isJoined(each, style));
  if (word) {
    const sign = word[1] === '-' ? 'a miss' : 'a spare';
    const frame = words.indexOf(word) + 1;
    const doubt = `in ${show(word)} the ${word[1]} could be ${sign} or only stand between balls`;
    fail('ambiguous-notation', `Frame ${frame}: ${doubt}; write frames like 81 7/ 9-`, { frame, offset });
  }
}
