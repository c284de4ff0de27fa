/** Any value as it appears in a message: short, harmless, and without running the value's own code. */
export function show(value: unknown): string {
  if (typeof value === 'string')
    return `"${value.slice(0, 40).replace(/\p{C}/gu, '?')}${value.length > 40 ? '…' : ''}"`;
  return Array.isArray(value) ? 'a list' : Object(value) === value ? 'an object' : String(value);
}

/** Text for a terminal or a chat, without the characters that it would obey or that would reorder it. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_C}\u2028\u2029]/gu, '\ufffd');
}
