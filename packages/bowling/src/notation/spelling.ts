import { checkTextLength } from '@games/core';
import { refuseText } from './refusals';

/** The text with one spelling for each mark and a space for each separator. No offset changes. */
export function respell(text: unknown): string {
  if (typeof text !== 'string') refuseText('not-notation', { given: text });
  checkTextLength(text);
  // Each pass costs as much as several balls, so a text that needs none gets none.
  if (!/[^-\d/ A-Z]/.test(text)) return text;
  const spaced = text.replace(/[^\S ]|[,;|]/g, ' ').toUpperCase();
  return /[×–—−]/.test(spaced) ? spaced.replaceAll('×', 'X').replace(/[–—−]/g, '-') : spaced;
}

/** `[10 7 3]` as a list of words. No offset changes. */
export function withoutBrackets(marks: string): string {
  return marks.includes('[') ? marks.replace(/^( *)\[(.*)\] *$/, '$1 $2') : marks;
}
