import type { Fields } from './input';
import { type AnyLog, isLog, type Rulebook, readLog } from './log';
import { refuseGame } from './sentences';

// 4 MiB. A bundler would keep a product, used or not.
const MAX_SAVE_LENGTH = 4_194_304;

function readSave(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if (value.length > MAX_SAVE_LENGTH) refuseGame('save-too-large', { most: MAX_SAVE_LENGTH });
  try {
    // trim also drops a byte-order mark.
    return JSON.parse(value.trim());
  } catch {
    refuseGame('not-json', {});
  }
}

function isNewer(format: unknown, newest: string): boolean {
  const [name, version] = newest.split('/');
  return (
    typeof format === 'string' &&
    format.startsWith(`${name}/`) &&
    Number(format.split('/')[1]) > Number(version)
  );
}

/** The game in an untrusted save, of any format that the rulebook reads. */
export function restoreLog<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  value: unknown,
): Game {
  const { formats } = rulebook;
  const save = readSave(value);
  const format = (save as Fields | undefined)?.format;
  if (isNewer(format, formats.at(-1) as string))
    refuseGame('newer-save', { given: format }, { path: ['format'] });
  if (!isLog(formats, save)) refuseGame('not-a-save', { formats: [...formats] });
  return readLog(rulebook, save);
}
