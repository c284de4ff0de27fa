// Texts that could be read as balls, but may well mean something else.
import { FRAMES } from '../rules/frame';
import type { Turn } from '../rules/turn';
import type { VariantRules } from '../rules/variants';
import { refuseText } from './refusals';

function wordsOf(marks: string): string[] {
  return marks.match(/[^ ]+/g) ?? [];
}

const TWO_WORDS_OF_THREE_DIGITS = /(?<![^ ])(\d{3}) (?:.*? )??(\d{3})(?![^ ])/;

/** Refuses `145 162 181`. In a two-ball game only the tenth frame can have three digits, so these are scores. */
function checkNotFinalScores(marks: string, { ballsPerFrame }: VariantRules): void {
  const found = ballsPerFrame === 2 && TWO_WORDS_OF_THREE_DIGITS.exec(marks);
  if (found) refuseText('final-scores', { scores: found.slice(1).map(Number) }, { offset: found.index });
}

/** Whether `8-2` or `7/3` would be a legal frame if its sign only stood between the counts. */
function couldBeCounts(word: string, { ballsPerFrame, rack }: VariantRules): boolean {
  if (word.length < 3) return false;
  const counts = word.split(/[-/]/, ballsPerFrame);
  const pins = counts.reduce((sum, count) => sum + Number(count), 0);
  const hasDashes = /^\d(-\d)+$/.test(word);
  // A longer word with slashes, such as 7/2/1 in ten-pin, is a run of spares.
  const hasSlashes = /^\d(\/\d)+$/.test(word) && word === counts.join('/');
  return (hasDashes || hasSlashes) && counts.length === ballsPerFrame && pins <= rack.worth;
}

/** `8 - 2` is taken as one word only if every frame is written that way. Otherwise its dash is a ball. */
function frameWordsOf(marks: string, rules: VariantRules): string[] {
  const words = wordsOf(marks);
  if (!words.includes('-') && !words.includes('/')) return words;
  const closedUp = wordsOf(marks.replace(/(\d) +([-/]) +(?=\d)/g, '$1$2'));
  return closedUp.every((word) => word === 'X' || couldBeCounts(word, rules)) ? closedUp : words;
}

const SIGN_BETWEEN_DIGITS = /\d(?:[-/]| +[-/] +)\d/;

/** Refuses `8-2, 7-1` and `7 / 3`. The dash could be a miss and the slash a spare, or each could only part two balls. */
function checkSigns(marks: string, { rules, frame: first }: Turn): void {
  const offset = marks.search(SIGN_BETWEEN_DIGITS);
  if (offset < 0 || rules.marks.spaced) return;
  const words = frameWordsOf(marks, rules);
  // In the tenth, 7/3 is how a spare and its fill ball are written.
  const word = words.find((each, i) => first + i < FRAMES && couldBeCounts(each, rules));
  if (!word) return;
  const frame = first + words.indexOf(word);
  refuseText('doubtful-sign', { word, sign: word.charAt(1) }, { where: `Frame ${frame}`, frame, offset });
}

/** Both doubts need two digits with a third or a sign between them, which few texts have. */
export function checkNoDoubts(marks: string, start: Turn): void {
  if (!/\d(?:[-/\d]| +[-/] +)\d/.test(marks)) return;
  checkSigns(marks, start);
  checkNotFinalScores(marks, start.rules);
}
