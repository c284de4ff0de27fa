import { analyse } from 'chardet';
import { filetypeextension } from 'magic-bytes.js';
import { refuse } from '../errors';
import { demand } from '../layout';
import type { Sheet } from './sheet';

// With more to choose from, the detector misreads short files.
const ENCODINGS = /^(UTF-16.E|windows-125[12]|ISO-8859-1|Shift_JIS|EUC-KR)$/;
// The detector's confidence in UTF-8 that no byte speaks against, and in an encoding that nothing speaks for.
const [VALID, UNFOUNDED] = [80, 10];
const NOT_SCORES = ['pdf', 'png', 'jpg'];

function likeliestEncoding(bytes: Uint8Array): string {
  // The detector is slow, and plain ASCII tells it nothing.
  const first = bytes.findIndex((byte) => byte > 127);
  if (first < 0) return 'utf-8';
  const matches = analyse(bytes.subarray(Math.max(0, first - 100), first + 2 ** 14));
  const match =
    matches.find(({ name, confidence }) => name === 'UTF-8' && confidence >= VALID) ??
    matches.find(({ name, confidence }) => ENCODINGS.test(name) && confidence > UNFOUNDED);
  return match?.name ?? 'windows-1252';
}

async function openText(bytes: Uint8Array, given: string | undefined): Promise<Sheet> {
  const { legacyHookDecode, normalizeEncoding } = await import('@exodus/bytes/encoding-browser.js');
  const encoding = normalizeEncoding(given ?? likeliestEncoding(bytes));
  demand(encoding, 'an encoding such as windows-1250', given, 'encoding');
  return { text: legacyHookDecode(bytes, encoding), encoding };
}

export async function openBytes(
  bytes: Uint8Array,
  name: string | undefined,
  encoding: string | undefined,
): Promise<Sheet[]> {
  const kinds = filetypeextension(bytes);
  if (kinds.includes('xlsx') || kinds.includes('xls'))
    return (await import('./workbook')).openWorkbook(bytes, name, kinds.includes('zip'));
  const other = NOT_SCORES.find((kind) => kinds.includes(kind))?.toUpperCase();
  const advice = 'Save the scores as CSV or a workbook, under titles such as Name, Game 1, Game 2';
  if (other) refuse('bad-file', 'not-text', `This is a ${other} file. ${advice}`);
  return [{ ...(name !== undefined && { name }), ...(await openText(bytes, encoding)) }];
}
