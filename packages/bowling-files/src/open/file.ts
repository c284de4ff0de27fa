import { readOptions, show } from '@games/core';
import { refuse } from '../errors';
import { demand } from '../layout';
import { checkLimit } from '../limits';
import type { Sheet } from './sheet';

/** The options of `openFile`. */
export interface OpenOptions {
  /** Of a text, such as `windows-1250`. A byte-order mark comes before it. */
  readonly encoding?: string | undefined;
}

/**
 * The sheets in a file, as plain JSON: one text, or those of a workbook. `name` is for messages.
 * @example
 * await openFile(new TextEncoder().encode('Ann: 150')); // => [{ text: 'Ann: 150', encoding: 'utf-8' }]
 */
export async function openFile(
  file: Uint8Array | ArrayBuffer,
  name?: string,
  options?: OpenOptions,
): Promise<Sheet[]> {
  const { encoding } = readOptions(options, 'encoding');
  demand(typeof (encoding ?? '') === 'string', 'the name of an encoding', encoding, 'encoding');
  const bytes = file instanceof ArrayBuffer ? new Uint8Array(file) : file;
  if (!ArrayBuffer.isView(bytes))
    refuse('bad-file', 'not-bytes', `Expected the bytes of a file, not ${show(file)}`);
  checkLimit('bytes', bytes.length);
  // The decoders are large, so a page loads them only when a file is opened.
  return (await import('./bytes')).openBytes(bytes, name, encoding as string | undefined);
}
