import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { finalScore } from '@games/bowling';
import { type LeagueGame, roundRobin, type Season, standings } from '@games/bowling/league';
import { variedGames } from './bowlers';
import { race } from './speed/race';

const TEAMS = 24;
const PLACES = 5;
const NIGHTS = 36;

const schedule = roundRobin(Array.from({ length: TEAMS }, (_, i) => `Team ${i + 1}`));

function seasonOf(nights: number, games: readonly LeagueGame[]): Season {
  let next = 0;
  const lineupOf = (team: string): { name: string; scores: LeagueGame[] }[] =>
    Array.from({ length: PLACES }, (_, place) => ({
      name: `${team}, bowler ${place + 1}`,
      scores: [1, 2, 3].map(() => games[next++ % games.length] as LeagueGame),
    }));
  return {
    rules: { handicap: { basis: 220, percent: 90 }, points: { bowlerGame: 1, bowlerSeries: 2 } },
    nights: Array.from({ length: nights }, (_, night) => ({
      matches: (schedule[night % schedule.length] as string[][]).map((teams) =>
        teams.map((team) => ({ team, lineup: lineupOf(team) })),
      ),
    })),
  };
}

/** In a process of its own, which holds one season as an app would, and none of the laps' garbage. */
function peakMegabytes(season: Season): number {
  const code = `const season = JSON.parse(require('node:fs').readFileSync(0, 'utf8'));
    require('@games/bowling/league').standings(season);
    console.log(process.resourceUsage().maxRSS);`;
  const cwd = fileURLToPath(new URL('.', import.meta.url));
  const kibibytes = execFileSync(process.execPath, ['--eval', code], { cwd, input: JSON.stringify(season) });
  return Math.round((Number(kibibytes) * 1024) / 1e6);
}

const balls = variedGames(10_000);
const rows = Object.entries({ 'final scores': balls.map((rolls) => finalScore(rolls)), balls }).map(
  ([kind, games]) => {
    const [usual, long] = [seasonOf(NIGHTS, games), seasonOf(10 * NIGHTS, games)];
    const memory = peakMegabytes(long);
    const times = race({
      work: `standings from ${kind}: ${10 * NIGHTS} nights / ${NIGHTS}`,
      target: 'at most 12',
      unequal: true,
      ours: () => standings(long).nights.length,
      peer: () => standings(usual).nights.length,
    });
    return { ...times, 'MB (under 200)': memory };
  },
);
console.table(rows);
