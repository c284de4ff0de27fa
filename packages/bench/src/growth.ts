// Looks for input whose reading time grows faster than its length, among pieces repeated many times.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import * as bowling from '@games/bowling';
import * as dice from '@games/fullhouse-dice';
import * as pick15 from '@games/pick15';
import * as rpsls from '@games/rpsls';

const TIMES = 8;
const command = createRequire(import.meta.url).resolve('@games/cli/bin.js');

/** A start, a piece to repeat, and an end. */
type Shape = [string, string, string];

function shapes(starts: string[], pieces: string[], ends: string[]): Shape[] {
  return starts.flatMap((start) => pieces.flatMap((piece) => ends.map((end): Shape => [start, piece, end])));
}

function fastest(read: (text: string) => unknown, text: string, runs: number): number {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    try {
      read(text);
    } catch (error) {
      if (!bowling.isRulesError(error)) throw error;
    }
    return performance.now() - start;
  });
  return Math.min(...times);
}

function slowest(
  reader: string,
  read: (text: string) => unknown,
  length: number,
  all: Shape[],
  runs = 5,
): object {
  const textOf = ([start, piece, end]: Shape, size: number): string =>
    start + piece.repeat((size - start.length - end.length) / piece.length) + end;
  const timed = all.map((shape) => ({ shape, ms: fastest(read, textOf(shape, length), runs) }));
  const { shape, ms } = timed.reduce((worst, each) => (each.ms > worst.ms ? each : worst));
  const ratio = ms / fastest(read, textOf(shape, length / TIMES), runs);
  const piece = JSON.stringify(shape[1]).slice(0, 30);
  return {
    reader,
    shapes: all.length,
    length,
    piece,
    ms: Number(ms.toFixed(1)),
    ratio: Number(ratio.toFixed(1)),
  };
}

const marks = [...' X1-/S([x,', '10 ', '1 ', '1-', '1 - ', '7/3 ', '1  '];
const saveShapes = (game: object, move: unknown): Shape[] => {
  const start = JSON.stringify(game).replace(/]}$/, '');
  const entry = JSON.stringify(move);
  return [
    [start, `${entry},`, `${entry}]}`],
    ...shapes(['', start], [' ', '[', '{"a":', '1', '"'], ['', ']}']),
  ];
};
const correction = { edit: 'frame', player: 0, frame: 1, rolls: [2, 3, 5] };
const round = '{"player":"a","weapon":"rock"},{"player":"b","weapon":"rock"}';
function readSeason(input: string): void {
  const { status, stderr } = spawnSync(process.execPath, [command, 'bowling', '--file', '-'], {
    input,
    stdio: ['pipe', 'ignore', 'pipe'],
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  // A crash exits with 1 too, but not with the command's own message.
  if (status !== 0 && !(status === 1 && /^(error|warning): /.test(stderr))) throw new Error(stderr);
}
const rows = [...'",: a1', '" ', '"a\n', 'a"b,X\n', 'a,X\n', 'a: 78\n', '"\n'];

console.log(`The slowest shape for each reader, and its time over that of one ${TIMES} times shorter`);
console.table([
  slowest('parse', bowling.parse, 2 ** 16, shapes(['', '[', '1', '8-1 '], marks, ['', 'Q', '-1', ']'])),
  slowest(
    'parseWeapon',
    rpsls.parseWeapon,
    2 ** 16,
    shapes(['', 'rock'], [' ', 'a', '🏽', '\ufe0f', 'İ'], ['', 'x']),
  ),
  slowest(
    'bowling restore',
    bowling.restore,
    2 ** 15,
    saveShapes(bowling.newGame({ variant: 'five-pin' }), correction),
  ),
  slowest('pick15 restore', pick15.restore, 2 ** 20, saveShapes(pick15.newGame(), 5)),
  slowest('dice restore', dice.restore, 2 ** 20, saveShapes(dice.newGame(), { type: 'pass' })),
  slowest('rpsls restore', rpsls.restore, 2 ** 19, [
    [JSON.stringify(rpsls.newGame({ firstTo: 9 })).replace(/]}$/, ''), `${round},`, `${round}]}`],
  ]),
  slowest('season', readSeason, 2 ** 18, shapes(['', '"', 'name,game\n', 'name,game\na,'], rows, ['x']), 1),
]);
