import { fail } from '@games/core';

const MAX_LENGTH = 65_536;
const MAX_DEPTH = 32;

export function checkLength(characters: number): void {
  if (characters <= MAX_LENGTH) return;
  fail('too-large', `A message can have ${MAX_LENGTH} characters at most`, {
    details: { reason: 'message-too-long', most: MAX_LENGTH },
  });
}

/** Whatever copies or writes out a value calls itself once for each level. */
export function checkDepth(value: unknown, depth = 1): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_DEPTH) {
    fail('too-large', `A message can nest ${MAX_DEPTH} deep at most`, {
      details: { reason: 'message-too-deep', most: MAX_DEPTH },
    });
  }
  for (const inner of Object.values(value)) checkDepth(inner, depth + 1);
}
