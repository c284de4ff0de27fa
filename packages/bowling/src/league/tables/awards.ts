import { highest } from '../../figures/arithmetic';
import type { Records } from '../night/averages';
import type { League } from '../season/rules';
import type { BowlerStanding } from './bowlers';
import { byName } from './highs';

/** A bowler's place in the running for one award. */
export interface Award {
  name: string;
  value: number;
}

/** Each list has the bowlers with the rules' `awardGames` games, best first. */
export interface Awards {
  /** Pins over games, with the fraction. */
  average: Award[];
  game: Award[];
  series: Award[];
  handicapGame: Award[];
  handicapSeries: Award[];
  /** That average less the entering average. A bowler with none is not listed. */
  improvement: Award[];
}

/** `teamGames` has the games that each team has bowled. */
export function awardsOf(
  bowlers: readonly BowlerStanding[],
  teamGames: readonly number[],
  records: Records,
  { awardGames }: League,
): Awards {
  const enough = awardGames ?? Math.ceil((2 * (highest(teamGames) ?? 0)) / 3);
  const running = bowlers.filter(({ games }) => games > 0 && games >= enough);
  function ranked(figureOf: (bowler: BowlerStanding) => number | null): Award[] {
    const figures = running.map((bowler) => ({ name: bowler.name, value: figureOf(bowler) }));
    return figures
      .filter((award): award is Award => award.value !== null)
      .sort((a, b) => b.value - a.value || byName(a, b));
  }
  return {
    average: ranked(({ totalPins, games }) => totalPins / games),
    game: ranked(({ highGame }) => highGame),
    series: ranked(({ highSeries }) => highSeries),
    handicapGame: ranked(({ highHandicapGame }) => highHandicapGame),
    handicapSeries: ranked(({ highHandicapSeries }) => highHandicapSeries),
    improvement: ranked(({ name, totalPins, games }) => {
      const entering = records.get(name)?.enteringAverage;
      // One division, so that equal gains are equal numbers.
      return entering === undefined ? null : (totalPins - entering * games) / games;
    }),
  };
}
