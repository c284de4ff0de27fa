import { refuse } from './sentences';

const MAX_LENGTH = 65_536;
const MAX_DEPTH = 32;

export function checkLength(characters: number): void {
  if (characters > MAX_LENGTH) refuse('message-too-long', { most: MAX_LENGTH });
}

/** Whatever copies or writes out a value calls itself once for each level. */
export function checkDepth(value: unknown, depth = 1): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_DEPTH) refuse('message-too-deep', { most: MAX_DEPTH });
  for (const inner of Object.values(value)) checkDepth(inner, depth + 1);
}
