import { show } from '@games/core';
import { fail } from '../errors';

const MAX_TEXT_LENGTH = 65_536;

/** The text with one spelling for each mark and a space for each separator. No offset changes. */
export function respell(text: unknown): string {
  if (typeof text !== 'string')
    fail('bad-notation', `Expected a text, not ${show(text)}`, {
      details: { reason: 'not-notation', given: show(text) },
    });
  if (text.length > MAX_TEXT_LENGTH)
    fail('too-large', 'A text can be 64 KiB at most', {
      details: { reason: 'text-too-large', most: MAX_TEXT_LENGTH },
    });
  // Each pass costs as much as several balls, so a text that needs none gets none.
  if (!/[^-\d/ A-Z]/.test(text)) return text;
  const spaced = text.replace(/[^\S ]|[,;|]/g, ' ').toUpperCase();
  return /[×–—−]/.test(spaced) ? spaced.replaceAll('×', 'X').replace(/[–—−]/g, '-') : spaced;
}

/** `[10 7 3]` as a list of words. No offset changes. */
export function withoutBrackets(marks: string): string {
  return marks.includes('[') ? marks.replace(/^( *)\[(.*)\] *$/, '$1 $2') : marks;
}
