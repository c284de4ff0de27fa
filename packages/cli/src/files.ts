// What the two commands that read files share.
import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import {
  type Columns,
  isRulesError,
  LIMITS,
  openFile,
  type Problem,
  type Remedy,
  type Report,
  ROLES,
  type Role,
  type Sheet,
} from '@games/bowling-files';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { getStreamAsBuffer, MaxBufferError } from 'get-stream';
import { InputError } from './errors';
import { caution, wantsJson, warn } from './terminal';

export interface FileFlags {
  column?: Columns;
  ten?: 'strike' | 'one-miss';
  csv?: true;
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

export const REMEDIES: Readonly<Record<Remedy, string>> = {
  columns:
    'Name a column with --column, as in --column name=nickname --column score=points; --column name= says there is none',
  rules: 'Give the rules with --rules',
  ten: 'Give --ten strike or --ten one-miss',
};

const MOST_REPEATS = 3;
const MOST_WARNINGS = 10;
const PATIENCE_MS = 1000;

function addColumn(text: string, columns: Columns = {}): Columns {
  const [, role, title] = /^(\w+)=(.*)$/s.exec(text) ?? [];
  if (!ROLES.includes(role as Role))
    throw new InvalidArgumentError(`It must be role=title, with one of ${ROLES.join(', ')}.`);
  return { ...columns, [role as Role]: [...(columns[role as Role] ?? []), title] };
}

export function columnOption(): Option {
  return new Option(
    '--column <role=title>',
    'say which column of the file is what; may be repeated',
  ).argParser(addColumn);
}

export function tenOption(): Option {
  return new Option('--ten <meaning>', 'what 10 means among frames').choices(['strike', 'one-miss']);
}

export function checkOneFormat(command: Command, { csv }: FileFlags): void {
  if (csv && wantsJson(command)) throw new InputError('Give --csv or --json, not both');
}

/** The sheets of a file, or of standard input for `-`. */
export async function open(path: string, name?: string): Promise<Sheet[]> {
  try {
    const stream = path === '-' ? process.stdin : createReadStream(path);
    return await openFile(await getStreamAsBuffer(stream, { maxBuffer: LIMITS.bytes }), name);
  } catch (error) {
    if (error instanceof MaxBufferError) throw new InputError('A season file can be 32 MiB at most');
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall && code) throw new InputError(`Cannot read ${path}: ${CAUSES[code] ?? code}`);
    throw name && isRulesError(error) ? new InputError(`${name}: ${error.message}`) : error;
  }
}

function withRemedy({ message, option }: Pick<Problem, 'message' | 'option'>): string {
  return option ? `${message}. ${REMEDIES[option]}` : message;
}

/** Opens the files and reads them as one season. On a terminal, a slow reading shows how far it has come. */
export async function readFiles<Result>(
  paths: readonly string[],
  read: (sheets: Sheet[], onProgress: (share: number) => void) => Result,
): Promise<Result> {
  if (new Set(paths.map((path) => resolve(path))).size < paths.length)
    throw new InputError('A file is given twice');
  const isSlow = (): boolean => process.stderr.isTTY && performance.now() > PATIENCE_MS;
  const show = (text: string): unknown => isSlow() && process.stderr.write(`\r\x1b[K${text}`);
  const opening = setInterval(() => paths.includes('-') || show('Opening…'), PATIENCE_MS / 4);
  try {
    const sheets: Sheet[] = [];
    for (const path of paths) sheets.push(...(await open(path, paths.length > 1 ? path : undefined)));
    return read(sheets, (share) => show(`Reading… ${Math.floor(share * 100)}%`));
  } catch (error) {
    if (!isRulesError(error)) throw error;
    const titles = error.titles?.length
      ? `. The columns are: ${error.titles.slice(0, 30).join(', ').slice(0, 500)}`
      : '';
    throw new InputError(withRemedy(error) + titles);
  } finally {
    clearInterval(opening);
    show('');
  }
}

function describe(problem: Problem): string {
  return `${problem.sheet ? `${problem.sheet}, line` : 'Line'} ${problem.line}: ${withRemedy(problem)}`;
}

/** A sentence that comes again and again is given once, with a count. */
function printOnce(problems: readonly Problem[], print: (message: string) => void): void {
  const counts = new Map<string, number>();
  for (const { message } of problems) counts.set(message, (counts.get(message) ?? 0) + 1);
  for (const problem of problems) {
    const count = counts.get(problem.message) ?? 0;
    if (count > MOST_REPEATS) counts.delete(problem.message);
    if (count) print(describe(problem) + (count > MOST_REPEATS ? ` (and on ${count - 1} more lines)` : ''));
  }
}

export function printProblems({ errors, warnings }: Report): void {
  if (errors.length) process.exitCode = 1;
  printOnce(errors, warn);
  const shown = warnings.slice(0, MOST_WARNINGS);
  printOnce(shown, caution);
  if (shown.length < warnings.length)
    caution(`There are ${warnings.length - shown.length} more; --json lists them all`);
}
