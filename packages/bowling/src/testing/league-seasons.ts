// Random seasons that `standings` accepts, with every rule in use.
import { pickOne, seededRandom } from '@games/core';
import fc from 'fast-check';
import type { LeagueBowler, LeagueGame, LeagueRules, Night, Place, Season, Side } from '../league';

const TEAMS = [...'ABCDE'];
const BOWLERS = [...'abcdefghijklmnopqrstuvwxy'];
const WITH_ENTERING_AVERAGE = BOWLERS.slice(0, 10);
const ROSTER = BOWLERS.length / TEAMS.length;
// Few different scores, so that ties are common.
const SCORES = [140, 150, 151, 160, 182];

function seasonOf(seed: number): Season {
  const random = seededRandom(seed);
  const pick = <const Item>(...items: Item[]): Item => pickOne(items, random);
  const oneIn = (odds: number): boolean => random() < 1 / odds;
  const maybe = <Item>(odds: number, item: Item): Item | undefined => (oneIn(odds) ? item : undefined);
  const listOf = <Item>(length: number, item: (i: number) => Item): Item[] =>
    Array.from({ length }, (_, i) => item(i));
  const shuffled = <Item>(items: readonly Item[]): Item[] => {
    const left = [...items];
    return items.flatMap(() => left.splice(random() * left.length, 1));
  };
  const score = (): number => pick(...SCORES);

  const bowlerPoints = !oneIn(3);
  const rules: LeagueRules = {
    handicap: maybe(1.5, {
      per: pick('bowler', 'bowler', 'team'),
      basis: pick(160, 300),
      percent: pick(70, 100),
      max: pick(30, 999),
    }),
    points: {
      game: pick(0, 1, 3),
      series: pick(0, 2, 5),
      bowlerGame: bowlerPoints ? pick(0.5, 1) : 0,
      bowlerSeries: bowlerPoints ? pick(0, 2) : 0,
      pinsPerPoint: maybe(4, pick(1, 50)),
    },
    absentPenalty: pick<number | { percent: number }>(0, 10, { percent: 10 }),
    awardGames: maybe(3, pick(0, 6)),
    vacancyScore: score(),
    legalLineup: maybe(3, pick(0, 1, 2)),
    bye: pick('earned', 'earned', 'won'),
    byeMargin: pick(0, 10),
    enteringGames: pick(1, 4, 9),
  };
  const places = pick(1, 2, 3);

  function gameOf(live: boolean): LeagueGame {
    if (live && oneIn(6)) return pick<LeagueGame>([], [7, 2]);
    return oneIn(3) ? pick<LeagueGame>('absent', 'vacant', { absent: 135 }, { injured: 151 }) : score();
  }

  function rowOf(name: string, scores: LeagueGame[]): Place {
    const handicap = maybe(8, pick(-5, 23));
    if (oneIn(10))
      return { scores: scores.map((game) => game && 'vacant'), average: maybe(2, 130), handicap };
    const hasAverage =
      WITH_ENTERING_AVERAGE.includes(name) || scores.some((game) => typeof game === 'number');
    return { name, scores, average: maybe(hasAverage ? 8 : 1, score()), handicap };
  }

  function sideOf(team: string, roster: string[], games: number, live: boolean): Side {
    if (!bowlerPoints && oneIn(5)) {
      const scores = listOf(games, () =>
        live && oneIn(4) ? [] : pick<number | number[]>(places * score(), Array(21).fill(5)),
      );
      return { team, scores, handicap: pick(0, 20) };
    }
    const names = roster.slice(0, places + pick(0, 0, 1, 2));
    const lineups = listOf(games, () => (oneIn(2) ? names : shuffled(names)).slice(0, places));
    const away = maybe(2, pick(...names));
    const lineup = names.map((name) =>
      rowOf(
        name,
        lineups.map((present) => (present.includes(name) ? (name === away ? 'absent' : gameOf(live)) : null)),
      ),
    );
    return { team, lineup };
  }

  function nightOf(live: boolean): Night {
    const pool = shuffled(BOWLERS);
    const matchOf = (teams: string[]): Side[] => {
      const games = pick(1, 2, 3, 3);
      const sides = teams.map((team) =>
        sideOf(team, pool.slice(TEAMS.indexOf(team) * ROSTER).slice(0, ROSTER), games, live),
      );
      // Someone is left to show the match's size.
      const forfeits = maybe(6, pick(0, 1));
      return sides.map((side, i) =>
        i === forfeits && sides[1 - i]?.lineup ? { ...side, forfeit: true } : side,
      );
    };
    const round = (): Side[][] => {
      const teams = shuffled(TEAMS);
      return [teams.slice(0, 2), teams.slice(2, 4), teams.slice(4)].map(matchOf);
    };
    return {
      part: maybe(3, pick('First', 'Second')),
      rollOff: oneIn(6),
      makeUp: oneIn(4),
      matches: listOf(pick(1, 1, 2), round).flat(),
    };
  }

  const bowlers = BOWLERS.slice(0, 15).map(
    (name): LeagueBowler => ({
      name,
      enteringAverage: WITH_ENTERING_AVERAGE.includes(name) ? score() : undefined,
      carried: maybe(2, { totalPins: pick(601, 650), games: 4 }),
    }),
  );
  const carried = { won: 7.5, lost: maybe(1.5, 4), unearned: 1, pinPoints: 2, scratch: 900, total: 1000 };
  const teams = [{ name: 'A', carried: maybe(2, carried) }, { name: 'Z' }];
  return { rules, teams, bowlers, nights: listOf(pick(1, 2, 3, 4), () => nightOf(oneIn(3))) };
}

/** Five teams drawn from one pool of bowlers, so that one has a bye in each round. A sixth never bowls. */
export const seasons: fc.Arbitrary<Season> = fc.noShrink(fc.noBias(fc.nat())).map(seasonOf);
