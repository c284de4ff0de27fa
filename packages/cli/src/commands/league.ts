import type { LeagueRules, Standings } from '@games/bowling/league';
import { bowlersTable, readLeague, recapTable, type Table, teamsTable, toCsv } from '@games/bowling-files';
import { printable } from '@games/core';
import type { Command } from 'commander';
import type { FileFlags } from '../files';
import {
  checkOneFormat,
  fileOptions,
  printProblems,
  readFiles,
  readJson,
  reportOf,
  withLayout,
} from '../files';
import { examples, paint, print, table } from '../terminal';

interface Flags extends FileFlags {
  rules?: string;
  awards?: true;
}

type Section = [heading: string, tables: Table[]];

const AWARDS = {
  average: 'High average',
  game: 'High game',
  series: 'High series',
  handicapGame: 'High game with handicap',
  handicapSeries: 'High series with handicap',
  improvement: 'Most improved',
};

/** The first three, and whoever is level with the third. */
function awardTable(title: string, all: readonly { name: string; value: number }[]): Table {
  const best = all.filter(({ value }) => value >= (all[2]?.value ?? -Infinity));
  return [[title, ''], ...best.map(({ name, value }) => [name, Math.round(value * 100) / 100])];
}

function sectionsOf({ teams, parts, bowlers, nights, awards }: Standings, flags: Flags): Section[] {
  const won = Object.entries(AWARDS).map(([key, title]) =>
    awardTable(title, awards[key as keyof typeof AWARDS]),
  );
  const last = nights.at(-1);
  const matches = last?.matches.filter(({ length }) => length) ?? [];
  return [
    ['Standings', [teamsTable(teams)]],
    ...parts.map(({ name, teams }): Section => [`${name}`, [teamsTable(teams)]]),
    ['Bowlers', [bowlersTable(bowlers)]],
    ...(flags.awards ? [['Awards', won] as Section] : []),
    ...matches.map((sides): Section => {
      const [home, away] = sides.map(({ team }) => team);
      return [`${last?.date ?? 'Recap'}: ${home} ${away ? `v ${away}` : 'alone'}`, sides.map(recapTable)];
    }),
  ];
}

async function run(paths: string[], flags: Flags, command: Command): Promise<void> {
  checkOneFormat(command, flags);
  const rules = flags.rules === undefined ? undefined : await readJson<LeagueRules>(flags.rules);
  const league = await readFiles(paths, flags, (sheets, options) =>
    readLeague(sheets, { ...options, rules }),
  );
  const sections = sectionsOf(league.standings, flags);
  const shown = ([heading, tables]: Section): string =>
    `${paint('bold', printable(heading))}\n${tables.map(table).join('\n\n')}`;
  print(command, { ...league.standings, ...reportOf(league) }, () =>
    flags.csv
      ? toCsv(...sections.flatMap(([, tables]) => tables)).trimEnd()
      : withLayout(sections.map(shown).join('\n\n'), league),
  );
  printProblems(league);
}

export function addLeague(program: Command): void {
  const command = program
    .command('league')
    .description("a bowling league's standings, bowlers and last night, from its score sheet")
    .argument('<file...>', 'a CSV file or a workbook, or - for standard input')
    .option('--rules <path>', 'a JSON file with the handicap, the points and other rules')
    .option('--awards', "print each award's first three too")
    .option('--csv', 'print the tables for a spreadsheet')
    .addHelpText(
      'after',
      examples(
        'games league league.csv --rules rules.json',
        'games league league.xlsx --csv > standings.csv',
      ),
    )
    .action(run);
  for (const option of fileOptions()) command.addOption(option);
}
