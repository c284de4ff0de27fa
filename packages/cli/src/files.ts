// What the two commands that read files share.
import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import type { FileOptions, Layout, Problem, Remedy, Report, RulesError, Sheet } from '@games/bowling-files';
import { describeLayout, describeSkipped, isRulesError, LIMITS, openFile, ROLES } from '@games/bowling-files';
import { groupBy } from '@games/core';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { getStreamAsBuffer, MaxBufferError } from 'get-stream';
import { InputError } from './errors';
import { caution, paint, wantsJson, warn } from './terminal';

export interface FileFlags extends Pick<FileOptions, 'skip' | 'dates' | 'ten'> {
  column?: FileOptions['columns'];
  layout?: string;
  encoding?: string;
  csv?: true;
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

const REMEDIES: Readonly<Record<Remedy, string>> = {
  columns:
    'Name a column with --column, as in --column name=nickname --column score=points; --column name= says there is none',
  dates: 'Give --dates day-first or --dates month-first',
  encoding: 'Name the encoding with --encoding, as in --encoding utf-16le',
  skip: 'Leave out rows with --skip, as in --skip Name=Total',
  rules: 'Give the rules with --rules',
  ten: 'Give --ten strike or --ten one-miss',
};

const MOST_REPEATS = 3;
const MOST_WARNINGS = 10;
const PATIENCE_MS = 1000;

type Lists = Record<string, string[]>;

/** Gathers a flag that is repeated as `key=value`. */
function pairs(
  wanted: string,
  isKey = (_key: string): boolean => true,
): (text: string, lists?: Lists) => Lists {
  return (text, lists = {}) => {
    const [, key, value = ''] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
    if (key === undefined || !isKey(key)) throw new InvalidArgumentError(`It must be ${wanted}.`);
    return { ...lists, [key]: [...(Object.hasOwn(lists, key) ? (lists[key] as string[]) : []), value] };
  };
}

/** The flags that say how a file is read. */
export function fileOptions(): Option[] {
  return [
    new Option('--column <role=title>', 'say which column of the file is what; may be repeated').argParser(
      pairs(`role=title, with one of ${ROLES.join(', ')}`, (role) => ROLES.some((each) => each === role)),
    ),
    new Option('--skip <title=value>', 'leave out the rows that have this value; may be repeated').argParser(
      pairs('title=value'),
    ),
    new Option('--layout <path>', 'read the file by a layout that --json gave, and guess nothing'),
    new Option('--encoding <name>', "the file's encoding, such as windows-1250"),
    new Option('--dates <order>', 'how to read 7/1/2027').choices(['day-first', 'month-first']),
    new Option('--ten <meaning>', 'what 10 means among frames').choices(['strike', 'one-miss']),
  ];
}

export function checkOneFormat(command: Command, { csv }: FileFlags): void {
  if (csv && wantsJson(command)) throw new InputError('Give --csv or --json, not both');
}

/** The sheets of a file, or of standard input for `-`. */
async function open(path: string, name?: string, encoding?: string): Promise<Sheet[]> {
  try {
    const stream = path === '-' ? process.stdin : createReadStream(path);
    return await openFile(await getStreamAsBuffer(stream, { maxBuffer: LIMITS.bytes }), name, { encoding });
  } catch (error) {
    if (error instanceof MaxBufferError) throw new InputError('A season file can be 32 MiB at most');
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall && code) throw new InputError(`Cannot read ${path}: ${CAUSES[code] ?? code}`);
    throw name && isRulesError(error) ? new InputError(`${name}: ${error.message}`) : error;
  }
}

export async function readJson<Value>(path: string): Promise<Value> {
  const [sheet] = await open(path, path);
  try {
    return JSON.parse(sheet && 'text' in sheet ? sheet.text : '');
  } catch (error) {
    throw new InputError(`${path} is not JSON: ${(error as Error).message}`);
  }
}

/** The file may have a layout, or all that `--json` printed. */
async function readLayout(path: string): Promise<Layout> {
  const saved = await readJson<(Layout & { layout?: Layout }) | null>(path);
  return saved?.layout ?? (saved as Layout);
}

function withRemedy({ message, option }: Pick<Problem, 'message' | 'option'>): string {
  return option ? `${message}. ${REMEDIES[option]}` : message;
}

/** As a shell takes it. Double quotes work on Windows too. */
function quoted(word: string): string {
  if (/^[\p{L}\d_=./:-]+$/u.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

/** A refusal, with the line to run if the reader has a suggestion. */
function explain(error: RulesError, given: FileOptions['columns']): string {
  const flags = Object.entries(error.suggestion ?? {}).flatMap(([role, titles]) =>
    role in (given ?? {}) ? [] : titles.flatMap((title) => ['--column', `${role}=${title}`]),
  );
  const line = ['games', ...process.argv.slice(2), ...flags].map(quoted).join(' ');
  if (flags.length) return `${error.message}. If so, run: ${line}`;
  const titles = error.titles?.slice(0, 30).join(', ').slice(0, 500);
  return withRemedy(error) + (titles ? `. The columns are: ${titles}` : '');
}

/** Opens the files and reads them as one season. On a terminal, a slow reading shows how far it has come. */
export async function readFiles<Result>(
  paths: readonly string[],
  { column: columns, skip, ten, dates, encoding, layout: layoutPath }: FileFlags,
  read: (sheets: Sheet[], options: FileOptions) => Result,
): Promise<Result> {
  if (new Set(paths.map((path) => resolve(path))).size < paths.length)
    throw new InputError('A file is given twice');
  const layout = layoutPath === undefined ? undefined : await readLayout(layoutPath);
  const isSlow = (): boolean => process.stderr.isTTY && performance.now() > PATIENCE_MS;
  const tell = (text: string): unknown => isSlow() && process.stderr.write(`\r\x1b[K${text}`);
  const opening = setInterval(() => paths.includes('-') || tell('Opening…'), PATIENCE_MS / 4);
  try {
    const sheets: Sheet[] = [];
    for (const path of paths)
      sheets.push(...(await open(path, paths.length > 1 ? path : undefined, encoding)));
    const onProgress = (share: number): unknown => tell(`Reading… ${Math.floor(share * 100)}%`);
    return read(sheets, { columns, layout, skip, ten, dates, onProgress });
  } catch (error) {
    throw isRulesError(error) ? new InputError(explain(error, columns)) : error;
  } finally {
    clearInterval(opening);
    tell('');
  }
}

function describe(problem: Problem): string {
  return `${problem.sheet ? `${problem.sheet}, line` : 'Line'} ${problem.line}: ${withRemedy(problem)}`;
}

/** A sentence that comes again and again is given once, with a count. */
function printOnce(problems: readonly Problem[], print: (message: string) => void): void {
  for (const alike of groupBy(problems, ({ message }) => message).values()) {
    if (alike.length <= MOST_REPEATS) for (const problem of alike) print(describe(problem));
    else print(`${describe(alike[0] as Problem)} (and on ${alike.length - 1} more lines)`);
  }
}

/** What `--json` says of the reading. */
export function reportOf({ errors, warnings, layout, skipped }: Report): object {
  return { errors, ...(warnings.length && { warnings }), layout, skipped };
}

/** A result's tables, and under them how the file was read. */
export function withLayout(tables: string, { layout, skipped }: Report): string {
  return `${tables}\n\n${paint('dim', `${describeLayout(layout)}\n${describeSkipped(skipped)}`.trim())}`;
}

export function printProblems({ errors, warnings }: Report): void {
  if (errors.length) process.exitCode = 1;
  printOnce(errors, warn);
  const shown = warnings.slice(0, MOST_WARNINGS);
  printOnce(shown, caution);
  if (shown.length < warnings.length)
    caution(`There are ${warnings.length - shown.length} more; --json lists them all`);
}
