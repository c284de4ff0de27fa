import { fail } from './errors';
import { show } from './input';

const MAX_TEXT_LENGTH = 65_536;

/** What a player typed, in lower case and without the space around it. */
export function readTyped(text: unknown): string {
  if (typeof text !== 'string') {
    const given = show(text);
    fail('bad-move', `Expected a text, not ${given}`, { details: { reason: 'not-a-text', given } });
  }
  if (text.length > MAX_TEXT_LENGTH) {
    fail('too-large', 'A text can be 64 KiB at most', {
      details: { reason: 'text-too-large', most: MAX_TEXT_LENGTH },
    });
  }
  return text.trim().toLowerCase();
}
