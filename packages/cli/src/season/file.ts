import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InputError } from '../errors';

const MAX_BYTES = 32 * 1024 * 1024;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

function checkSize(size: number): void {
  if (size > MAX_BYTES) throw new InputError('A season file can be 32 MiB at most');
}

/** The bytes of a file, or of standard input for `-`. */
export async function readBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (path !== '-') checkSize((await stat(path)).size);
    // A pipe does not say its size beforehand.
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      checkSize(size);
      chunks.push(chunk);
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new InputError(`Cannot read ${path}: ${CAUSES[code] ?? code}`) : error;
  }
  return Buffer.concat(chunks);
}
