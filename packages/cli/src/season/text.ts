import { isUtf8 } from 'node:buffer';
import { InputError } from '../errors';

// The most rows that a spreadsheet has.
const MAX_LINES = 1_048_576;

function encodingOf(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 4);
  // A zip archive (.xlsx, .ods) or a compound file (.xls).
  if (start === '504b0304' || start === 'd0cf11e0') {
    throw new InputError('This is a workbook, not text: save the sheet as CSV');
  }
  if (start.startsWith('fffe')) return 'utf-16le';
  if (start.startsWith('feff')) return 'utf-16be';
  // Without a byte-order mark, UTF-16 shows by the zero byte that every mark and digit has.
  const sample = bytes.subarray(0, 1024);
  const zeros = (side: number): number => sample.filter((byte, i) => byte === 0 && i % 2 === side).length;
  if (zeros(1) > sample.length / 4) return 'utf-16le';
  if (zeros(0) > sample.length / 4) return 'utf-16be';
  return start.startsWith('efbbbf') || isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** The lines of a file, in whichever encoding and with whichever line ends it was saved. */
export function linesOf(bytes: Buffer): string[] {
  const decoder = new TextDecoder(encodingOf(bytes));
  // Some releases of Node read Windows-1252 as Latin-1 unless they are streaming.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  // Joined files have a byte-order mark in the middle, and old ones end in Ctrl-Z.
  const lines = text.replaceAll('\ufeff', '').split(/\r\n?|\n/, MAX_LINES + 2);
  if (lines.at(-1) === '' || lines.at(-1) === '\x1a') lines.pop();
  if (lines.length > MAX_LINES) throw new InputError('A season file can have 1,048,576 lines at most');
  return lines;
}

export function isBlank(line: string): boolean {
  return !/[^\s,;"]/.test(line);
}
