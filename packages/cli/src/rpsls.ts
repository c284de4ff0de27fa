import { explain, outcome, parseWeapon, VARIANTS, type Variant } from '@games/rpsls';
import { type Command, Option } from 'commander';
import { within } from './errors';
import { examples, print } from './terminal';

function run(first: string, second: string, { variant }: { variant?: Variant }, command: Command): void {
  const a = within('First player', () => parseWeapon(first, { variant }));
  const b = within('Second player', () => parseWeapon(second, { variant }));
  const explanation = explain(a, b);
  print(command, { a, b, outcome: outcome(a, b), explanation }, () => explanation);
}

export function addRpsls(program: Command): void {
  program
    .command('rpsls')
    .description('say which of two weapons wins')
    .argument('<first>', "a weapon's name, the beginning of it, or its emoji")
    .argument('<second>', 'the other weapon')
    .addOption(new Option('--variant <name>', 'five weapons or three').choices(VARIANTS))
    .addHelpText('after', examples('games rpsls spock paper', 'games rpsls sc l'))
    .action(run);
}
