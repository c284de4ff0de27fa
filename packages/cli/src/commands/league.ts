import type { LeagueRules, Standings } from '@games/bowling/league';
import { bowlersTable, readLeague, recapTable, type Table, teamsTable, toCsv } from '@games/bowling-files';
import type { Command } from 'commander';
import { InputError } from '../errors';
import {
  checkOneFormat,
  columnOption,
  type FileFlags,
  open,
  printProblems,
  readFiles,
  tenOption,
} from '../files';
import { examples, paint, print, table } from '../terminal';

interface Flags extends FileFlags {
  rules?: string;
}

async function readRules(path: string): Promise<LeagueRules> {
  const [sheet] = await open(path, path);
  try {
    return JSON.parse(sheet && 'text' in sheet ? sheet.text : '');
  } catch (error) {
    throw new InputError(`${path} is not JSON: ${(error as Error).message}`);
  }
}

function sectionsOf({ teams, bowlers, nights }: Standings): [heading: string, tables: Table[]][] {
  const last = nights.at(-1);
  return [
    ['Standings', [teamsTable(teams)]],
    ['Bowlers', [bowlersTable(bowlers)]],
    ...(last?.matches ?? []).map((sides): [string, Table[]] => {
      const [home, away] = sides.map(({ team }) => team);
      return [`${last?.date ?? 'Recap'}: ${home} ${away ? `v ${away}` : 'alone'}`, sides.map(recapTable)];
    }),
  ];
}

async function run(paths: string[], flags: Flags, command: Command): Promise<void> {
  checkOneFormat(command, flags);
  const { ten, column: columns, csv } = flags;
  const rules = flags.rules === undefined ? undefined : await readRules(flags.rules);
  const league = await readFiles(paths, (sheets, onProgress) =>
    readLeague(sheets, { rules, ten, columns, onProgress }),
  );
  const { standings, errors, warnings } = league;
  const sections = sectionsOf(standings);
  print(command, { ...standings, errors, ...(warnings.length && { warnings }) }, () =>
    csv
      ? toCsv(...sections.flatMap(([, tables]) => tables)).trimEnd()
      : sections
          .map(([heading, tables]) => `${paint('bold', heading)}\n${tables.map(table).join('\n\n')}`)
          .join('\n\n'),
  );
  printProblems(league);
}

export function addLeague(program: Command): void {
  program
    .command('league')
    .description("a bowling league's standings, bowlers and last night, from its score sheet")
    .argument('<file...>', 'a CSV file or a workbook, or - for standard input')
    .option('--rules <path>', 'a JSON file with the handicap, the points and other rules')
    .addOption(columnOption())
    .addOption(tenOption())
    .option('--csv', 'print the tables for a spreadsheet')
    .addHelpText(
      'after',
      examples(
        'games league league.csv --rules rules.json',
        'games league league.xlsx --csv > standings.csv',
      ),
    )
    .action(run);
}
