// Games and seasons as sheets that the readers take back.
import { type FinalScore, format, type Rolls, type ScoreOptions, stats } from '@games/bowling';
import { type LeagueGame, type Place, type Season, standings } from '@games/bowling/league';
import { groupBy, isFields, show, under } from '@games/core';
import { refuse } from '../errors';
import { checkList, demand } from '../layout';
import { NO_PINS } from '../read/game';
import { VACANCY, WHOLE_TEAM } from '../read/names';
import { ABSENT_AFTER_A_NAME } from '../read/row';
import { LONGEST_NIGHT } from '../read/rows';
import { BYE, FORFEIT } from '../season/row';
import type { Figure, Table } from './tables';

/** A bowler of `readScores` is one. Games that share a `line` share a row. */
export interface WrittenBowler {
  readonly name: string;
  readonly games: readonly {
    readonly game: Rolls | FinalScore;
    readonly night?: string | null | undefined;
    readonly sheet?: string | undefined;
    readonly line?: number | undefined;
  }[];
}

function cellOf(game: LeagueGame, options: ScoreOptions | undefined): Figure {
  if (game === null || typeof game === 'number') return game === 0 ? NO_PINS : game;
  if (typeof game === 'string') return game[0] as string;
  if ('absent' in game) return `a${game.absent}`;
  if ('injured' in game) return `i${game.injured}`;
  if ('score' in game) return game.score || NO_PINS;
  const marks = format(game, options);
  // A ball or two could pass for a score, but not before a bar.
  return /^\S{0,9}$|^[\d ]+$/.test(marks) ? (marks ? `${marks} |` : '[]') : marks;
}

interface Written {
  readonly before: Record<string, Figure | undefined>;
  readonly games: readonly LeagueGame[];
  readonly size?: string;
}

/** A detail that no row has gets no column. With its variant, a row says that it is no total. */
function sheetOf(rows: readonly Written[], { variant = 'ten-pin' }: ScoreOptions = {}): Table {
  const isUsed = (title: string): boolean => rows.some(({ before }) => (before[title] ?? '-') !== '-');
  const titles = Object.keys(rows.at(-1)?.before ?? {}).filter(isUsed);
  const games = [...Array(rows.reduce((most, { games }) => Math.max(most, games.length), 1)).keys()];
  const hasSizes = rows.some(({ size }) => size);
  return [
    [...titles, ...games.map((i) => `Game ${i + 1}`), ...(hasSizes ? ['Match size'] : []), 'Variant'],
    ...rows.map((row) => [
      ...titles.map((title) => row.before[title] ?? null),
      ...games.map((i) => cellOf(row.games[i] ?? null, { variant })),
      ...(hasSizes ? [row.size ?? null] : []),
      variant,
    ]),
  ];
}

/** Refuses a name that a sheet would take for something else. */
function checkName(name: string, isReserved: boolean): void {
  if (isReserved)
    refuse('bad-option', 'reserved-name', `In a sheet, ${show(name)} is no name: change it first`);
}

/**
 * Bowlers' games as a sheet that `readScores` reads back.
 * @example
 * toCsv(gamesTable([{ name: 'Ann', games: [{ game: [10, 7, 3] }, { game: { score: 150 } }] }])); // => 'Name,Game 1,Variant\nAnn,X 7/,ten-pin\nAnn,150,ten-pin\n'
 */
export function gamesTable(bowlers: readonly WrittenBowler[], options?: ScoreOptions): Table {
  checkList(bowlers, 'bowlers', (bowler) => {
    demand(isFields(bowler) && typeof bowler.name === 'string', 'a bowler with a name', bowler);
    checkName(bowler.name, bowler.name === WHOLE_TEAM || ABSENT_AFTER_A_NAME.test(bowler.name));
    const check = (each: unknown): unknown => stats([(each as { game: Rolls })?.game], options);
    checkList(bowler.games, 'games', (each) => under(['game'], () => check(each)), 'games');
  });
  const rows = bowlers.flatMap(({ name, games }) =>
    [...groupBy(games, (each) => (each.line ? `${each.sheet}|${each.line}` : each)).values()]
      .flatMap((row) => (row.length > LONGEST_NIGHT && !row[0]?.night ? row.map((each) => [each]) : [row]))
      .map((row) => ({
        before: { Date: row[0]?.night ?? '-', Name: name },
        games: row.map(({ game }) => game),
      })),
  );
  return sheetOf(rows, options ?? {});
}

/**
 * A season as a sheet that `readLeague` reads back, given the same rules.
 * @example
 * const lineup = [{ name: 'Ann', scores: [150, 'absent' as const], average: 160 }];
 * seasonTable({ nights: [{ matches: [[{ team: 'Owls', lineup }]] }] })[1]; // => [1, 'Owls', 'Ann', 160, 150, 'a', '1x2', 'ten-pin']
 */
export function seasonTable(season: Season): Table {
  const results = standings(season);
  const { nights, rules } = season;
  const [bowlers, teams] = [season.bowlers ?? [], season.teams ?? []];
  for (const [list, each] of Object.entries({ bowlers, teams })) {
    const path = [list, each.findIndex(({ carried }) => carried), 'carried'];
    if (path[1] !== -1)
      refuse('bad-option', 'carried-figures', 'A league sheet has no place for carried figures', { path });
  }
  for (const { name } of results.teams) checkName(name, BYE.test(name));
  for (const { name, games } of results.bowlers)
    checkName(
      name,
      games > 0 &&
        (name === WHOLE_TEAM || [VACANCY, FORFEIT, ABSENT_AFTER_A_NAME].some((mark) => mark.test(name))),
    );
  const entering = new Map(bowlers.map(({ name, enteringAverage }) => [name, enteringAverage]));
  const rows = nights.flatMap(({ date, part, rollOff, makeUp, matches }, night) =>
    matches.flatMap((sides, match) =>
      sides.flatMap(({ team, lineup, scores, handicap, forfeit }, side) => {
        const recap = results.nights[night]?.matches[match]?.[side];
        const toCome = recap?.games.map(() => []) ?? [];
        const size = `${recap?.lineup.filter(({ kinds }) => kinds[0] !== 'out').length}x${toCome.length}`;
        const places: Place[] = [
          ...(lineup ?? []),
          ...(scores ? [{ name: WHOLE_TEAM, scores, handicap }] : []),
          ...(forfeit ? [{ name: 'Forfeit', scores: [null] }] : []),
        ];
        return places.map(({ name, scores, average, handicap }) => ({
          before: {
            Week: nights.length > 1 ? night + 1 : undefined,
            Date: date ?? '-',
            // A night with no matches has no row to begin its part.
            Part: part ?? (nights[night - 1]?.matches.length === 0 ? results.nights[night]?.part : undefined),
            'Roll-off': rollOff ? 'yes' : undefined,
            'Make-up': makeUp ? 'yes' : undefined,
            Match: match + 1,
            Team: team,
            Bowler: name ?? (scores.includes('vacant') ? 'Vacant' : undefined),
            'Entering average': entering.get(name as string),
            Average: average,
            'Stated handicap': handicap,
          },
          games: scores.length ? scores : toCome,
          size,
        }));
      }),
    ),
  );
  // Those who have yet to bowl come first, where they are under no team.
  const bowling = new Set(rows.map(({ before }) => before.Bowler));
  const waiting = [...entering].filter(([name]) => !bowling.has(name));
  const roster = waiting.map(([Bowler, average]) => ({
    before: { Bowler, 'Entering average': average },
    games: [],
  }));
  return sheetOf([...roster, ...rows], { variant: rules?.variant ?? undefined });
}
