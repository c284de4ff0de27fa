import { newGame, parse, renderSheet, scorecard, VARIANTS, type WriteOptions } from '@games/bowling';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../errors';
import { fileOptions } from '../files';
import { examples, print } from '../terminal';
import { keepScore } from './keep-score';
import { printSeason, type SeasonFlags } from './season';

interface Flags extends SeasonFlags, WriteOptions {
  players?: string;
}

const FOR_FILES = ['csv', 'basis', 'percent', 'series', 'column', 'skip', 'layout', 'encoding', 'dates'];

function wholeNumber(text: string): number {
  if (!/^\d+%?$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number.parseInt(text, 10);
}

function printGame(command: Command, text: string, { variant, miss, ten }: Flags): void {
  if (/\.(csv|tsv|txt|xlsx?|ods)$/i.test(text))
    throw new InputError('To read a season from a file, use --file');
  const rolls = parse(text, { variant, ten });
  const card = scorecard(rolls, { variant });
  const outlook = card.over ? '' : `\n${card.total} so far; ${card.maxPossible} is still possible`;
  print(command, card, () => renderSheet(rolls, { variant, miss }) + outlook);
}

async function run(words: string[], flags: Flags, command: Command): Promise<void> {
  const { file, players, variant } = flags;
  if ([words[0], file, players].filter((source) => source !== undefined).length > 1)
    throw new InputError('Give only one of a game, --file and --players, whose names are parted by commas');
  if (file !== undefined) return printSeason(command, file, flags);
  const stray = FOR_FILES.find((flag) => flag in flags);
  if (stray) throw new InputError(`--${stray} needs --file`);
  if (words.length) return printGame(command, words.join(' '), flags);
  const names = players?.split(',').map((name) => name.trim());
  return keepScore(command, newGame({ variant, players: names }), flags);
}

export function addBowling(program: Command): Command {
  const command = program
    .command('bowling')
    .description('score a game, keep score ball by ball, or sum up a season')
    .argument('[game...]', 'the marks or pin counts; leave out to keep score ball by ball')
    .addOption(new Option('--variant <name>', 'the kind of bowling').choices(VARIANTS))
    .addOption(new Option('--miss <mark>', 'how the sheet writes a miss').choices(['-', 'G']))
    .option('--players <names>', 'keep score for these bowlers, with commas between them')
    .option(
      '--file <path>',
      'read a season from a text, CSV or workbook, or - for standard input; may be repeated',
      (path, paths: string[] = []) => [...paths, path],
    )
    .option('--series <games>', 'with --file: the games in a series', wholeNumber)
    .option('--basis <score>', 'with --file and --percent: the handicap basis', wholeNumber)
    .option('--percent <number>', 'with --file and --basis: the handicap percentage', wholeNumber)
    .option('--csv', 'with --file: print a table for a spreadsheet')
    .addHelpText(
      'after',
      examples(
        'games bowling "X 8/ 36 X 9/ 8/ X 9/ 9G XXX"',
        'games bowling --variant five-pin "X | H 5 2"',
        'games bowling --players Ann,Bo',
        'games bowling --file season.csv --basis 220 --percent 90',
      ),
    )
    .action(run);
  for (const option of fileOptions()) command.addOption(option);
  return command;
}
