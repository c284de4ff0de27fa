import { printable } from '@games/core';
import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { addBowling } from './commands/bowling';
import { shieldGame } from './commands/dashes';
import { addLeague } from './commands/league';
import { addDice } from './dice';
import { isBadInput, wordingOf } from './errors';
import { addPick15 } from './pick15';
import { addRpsls } from './rpsls';
import { examples, warn } from './terminal';

const program = new Command('games')
  .description('Score bowling, Pick15, Full House Dice and Rock Paper Scissors Lizard Spock')
  .version(version)
  .option('--json', 'print the result as JSON')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (text, write) => write(text.split('\n').map(printable).join('\n')) })
  .exitOverride()
  .addHelpText(
    'after',
    examples(
      'games bowling "X 8/ 36 X 9/ 8/ X 9/ 9G XXX"',
      'games bowling --players Ann,Bo',
      'games bowling --file season.csv',
      'games league league.csv --rules rules.json',
      'games pick15 5 2 8 1 6 4 3 7 9',
      'games fullhouse-dice 12345 23451 34512 4512. 5123.',
      'games rpsls spock paper',
    ),
  );

const bowling = addBowling(program);
addLeague(program);
addPick15(program);
addDice(program);
addRpsls(program);

// A reader such as `head` may stop early.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
}

try {
  await program.parseAsync(shieldGame(process.argv.slice(2), bowling), { from: 'user' });
} catch (error) {
  if (isBadInput(error)) warn(wordingOf(error));
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError ? error.exitCode : 1;
}
