// Texts that could be read as balls, but may well mean something else.
import { show } from '@games/core';
import { fail } from '../errors';
import { FRAMES } from '../rules/frame';
import type { Turn } from '../rules/turn';
import type { VariantRules } from '../rules/variants/variant';

function wordsOf(marks: string): string[] {
  return marks.match(/[^ ]+/g) ?? [];
}

/** A two-ball game has at most one word of three digits, its tenth frame. */
export function checkNotFinalScores(marks: string, { ballsPerFrame }: VariantRules): void {
  const found = ballsPerFrame === 2 && /(?<![^ ])(\d{3}) (?:.*? )??(\d{3})(?![^ ])/.exec(marks);
  if (found) {
    fail('bad-notation', `${found[1]} and ${found[2]} look like final scores, not balls`, {
      offset: found.index,
      details: { reason: 'final-scores', scores: found.slice(1).map(Number) },
    });
  }
}

/** Whether a word such as `8-2` also reads as counts with a sign between them. */
function isJoined(word: string, { ballsPerFrame, rack }: VariantRules): boolean {
  const counts = word.split(/[-/]/, ballsPerFrame);
  const pins = counts.reduce((sum, count) => sum + Number(count), 0);
  const joined = /^\d(-\d)+$/.test(word) || (/^\d(\/\d)+$/.test(word) && word === counts.join('/'));
  return joined && counts.length === ballsPerFrame && pins <= rack.worth;
}

/** Refuses `8-2, 7-1` and `7 / 3`, where the sign may be a mark or may only stand between two balls. */
export function checkSigns(marks: string, { rules, frame: first }: Turn): void {
  const offset = marks.search(/\d(?:[-/]| +[-/] +)\d/);
  if (offset < 0 || rules.marks.spaced) return;
  const closedUp = wordsOf(marks.replace(/(\d) +([-/]) +(?=\d)/g, '$1$2'));
  // With spaces around the signs, there is doubt only if every frame is written that way.
  const words = closedUp.every((word) => word === 'X' || isJoined(word, rules)) ? closedUp : wordsOf(marks);
  // In the tenth, 7/3 is how a spare and its fill ball are written.
  const word = words.find((each, i) => first + i < FRAMES && isJoined(each, rules));
  if (word) {
    const sign = word[1] === '-' ? 'a miss' : 'a spare';
    const frame = first + words.indexOf(word);
    const doubt = `in ${show(word)} the ${word[1]} could be ${sign} or only stand between balls`;
    fail('ambiguous-notation', `Frame ${frame}: ${doubt}; write frames like 81 7/ 9-`, {
      frame,
      offset,
      details: { reason: 'doubtful-sign', word, sign: word.charAt(1) },
    });
  }
}
