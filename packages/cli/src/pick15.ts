import {
  type Cell,
  type Move,
  newGame,
  type Options,
  play,
  type Status,
  status,
  VARIANTS,
} from '@games/pick15';
import { type Analysis, analyze } from '@games/pick15/bots';
import { type Command, Option } from 'commander';
import { InputError, quote, within } from './errors';
import { examples, paint, print, wordsOf } from './terminal';

function readMove(word: string, classic: boolean): Move | number {
  const [, number, cell] = word.match(/^(\d+)(?:@(\d+))?$/) ?? [];
  if (cell) return { cell: Number(cell), number: Number(number) };
  if (number && classic) return Number(number);
  throw new InputError(
    `${quote(word)} is not ${classic ? "a tile's number" : 'a number and a cell, such as 5@4'}`,
  );
}

// The letter tells the owners apart where there is no colour.
function drawCell({ number, owner }: Cell): string {
  return owner ? paint(owner, `${owner.charAt(0).toUpperCase()}${number}`) : ` ${number ?? '.'}`;
}

function drawGame({ board, winner, toMove, lines }: Status): string {
  const rows = [0, 3, 6].map(
    (start) =>
      ` ${board
        .slice(start, start + 3)
        .map(drawCell)
        .join(' | ')}`,
  );
  const sums = lines.map(({ numbers }) => `${numbers.join(' + ')} = 15`).join(' and ');
  const verdict = winner ? `${winner} wins: ${sums}` : toMove ? `${toMove} to move` : 'a draw';
  return `${rows.join('\n----+----+----\n')}\n\n${verdict.replace(/^./, (letter) => letter.toUpperCase())}`;
}

function describe({ move, outcome, plies }: Analysis, classic: boolean): string {
  return `${move.number}${classic ? '' : `@${move.cell}`}  ${outcome} in ${plies} ${plies === 1 ? 'move' : 'moves'}`;
}

function run(args: string[], flags: Options & { analyze?: true }, command: Command): void {
  let game = newGame({ variant: flags.variant, first: flags.first });
  const classic = status(game).variant === 'classic';
  for (const [i, word] of wordsOf(...args).entries()) {
    game = within(`Move ${i + 1}`, () => play(game, readMove(word, classic)));
  }
  const now = status(game);
  const analysis = flags.analyze && analyze(game);
  print(command, { ...now, analysis }, () =>
    [drawGame(now), ...(analysis ?? []).map((each) => describe(each, classic))].join('\n'),
  );
}

export function addPick15(program: Command): void {
  program
    .command('pick15')
    .description('show the board and the result after some moves')
    .argument('[moves...]', 'tiles in classic; otherwise number@cell, with cells from 0 to 8, row by row')
    .addOption(new Option('--variant <name>', 'the kind of game').choices(VARIANTS))
    .addOption(new Option('--first <player>', 'who starts').choices(['red', 'blue']))
    .option('--analyze', 'list where each legal move leads under perfect play')
    .addHelpText(
      'after',
      examples(
        'games pick15 5 2 8 1 6 4 3 7 9',
        'games pick15 --analyze 5 7',
        'games pick15 --variant numerical 5@4 2@0',
      ),
    )
    .action(run);
}
