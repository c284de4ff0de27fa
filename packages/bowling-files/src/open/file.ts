import { show } from '@games/core';
import { reject } from '../errors';
import { checkLimit } from '../limits';
import type { Sheet } from '../sheet';
import { openWorkbook } from './workbook';

// With more to choose from, the detector misreads short Windows-1252 files, and takes some workbooks for UTF-16.
const ENCODINGS = ['utf-8', 'windows-1252'];
// Enough for any real season, and little enough that a file past a limit is still refused at once.
const TELLING_BYTES = 8 * 2 ** 20;

/**
 * The sheets in a file: one text, or those of an `.xlsx` workbook. `name` is for messages.
 * @example
 * await openFile(new TextEncoder().encode('Ann: 150'), 'ann.txt'); // => [{ name: 'ann.txt', text: 'Ann: 150' }]
 */
export async function openFile(file: Uint8Array | ArrayBuffer, name?: string): Promise<Sheet[]> {
  const bytes = file instanceof ArrayBuffer ? new Uint8Array(file) : file;
  if (!ArrayBuffer.isView(bytes)) reject(`Expected the bytes of a file, not ${show(file)}`);
  checkLimit('bytes', bytes.length);
  // It is large, so a page loads it only when a file is opened.
  const { chardet } = await import('jschardet');
  const { encoding, mimeType } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: TELLING_BYTES,
  });
  if (/zip$|officedocument|opendocument/.test(`${mimeType}`)) return openWorkbook(bytes, name);
  // The detector tells UTF-16 by its letters, of which scores have few. Its mark or first letter gives it away.
  const byteOrder = ['utf-16be', 'utf-16le'][
    bytes.subarray(0, 2).findIndex((byte) => byte === 0 || byte === 0xfe)
  ];
  // Some releases of Node read Windows-1252 as Latin-1 unless they are streaming.
  const text = new TextDecoder(byteOrder ?? encoding ?? undefined).decode(bytes, { stream: true });
  return [{ name, text }];
}
