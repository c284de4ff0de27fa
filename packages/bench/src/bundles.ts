import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

export interface Budget {
  library: string;
  /** One export, or `*` for the whole entry. */
  imports: string;
  bytes: number;
}

export const BUDGETS: readonly Budget[] = [
  { library: 'bowling', imports: 'score', bytes: 4500 },
  { library: 'pick15', imports: 'winningTriple', bytes: 1500 },
  { library: 'fullhouse-dice', imports: 'scoreLine', bytes: 1500 },
  { library: 'rpsls', imports: 'outcome', bytes: 1500 },
  { library: 'bowling', imports: '*', bytes: 17_000 },
  { library: 'bowling/league', imports: '*', bytes: 16_000 },
  { library: 'pick15', imports: 'checkWin', bytes: 1500 },
  { library: 'pick15', imports: '*', bytes: 8000 },
  { library: 'fullhouse-dice', imports: '*', bytes: 7500 },
  { library: 'rpsls', imports: '*', bytes: 7500 },
];

/** The source files that a built file was made from, which the build names in comments. */
function sourcesOf(file: string): string[] {
  return file === '<stdin>' ? [] : (readFileSync(file, 'utf8').match(/(?<=^\/\/ )\S+\.ts$/gm) ?? []);
}

/** Bundles some exports of a built package for a browser, which fails on a Node module. */
export async function bundle(from: string, imports: string): Promise<{ bytes: number; sources: string[] }> {
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export ${imports === '*' ? '*' : `{ ${imports} }`} from '${from}';`, resolveDir },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  return {
    bytes: gzipSync(outputFiles[0]?.contents ?? '', { level: 9 }).length,
    sources: Object.keys(metafile.inputs).flatMap(sourcesOf),
  };
}
