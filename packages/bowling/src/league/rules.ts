import { isWhole, oneOf, readOptions, show } from '@games/core';
import { fail } from '../errors';
import { checkFigure } from '../figures/figure';
import {
  HANDICAP_OPTIONS,
  type HandicapOptions,
  type HandicapRule,
  readHandicapRule,
} from '../figures/handicap';
import { perfectGame } from '../rules/total';
import { RULES, readVariant, type Variant } from '../rules/variants';
import type { VariantRules } from '../rules/variants/variant';

/** What a league has voted for. */
export interface LeagueRules {
  readonly variant?: Variant | undefined;
  /** Worked from each bowler's average, or with `per: 'team'` from their sum. Without it the league is scratch. */
  readonly handicap?: (HandicapOptions & { readonly per?: 'bowler' | 'team' | undefined }) | undefined;
  /** Whole or half points. A team's game and series are worth 1 each unless given, and a bowler's 0. */
  readonly points?:
    | {
        readonly game?: number | undefined;
        readonly series?: number | undefined;
        readonly bowlerGame?: number | undefined;
        readonly bowlerSeries?: number | undefined;
      }
    | undefined;
  /** An absent game counts as the average less this; 10 unless given. */
  readonly absentPenalty?: number | undefined;
  /** What a vacant place counts as; 120 unless given. */
  readonly vacancyScore?: number | undefined;
  /** With no opponent, how far below average each bowler may fall; 10 unless given. */
  readonly byeMargin?: number | undefined;
  /** The games after which a bowler's own average replaces an entering one; 1 unless given. */
  readonly enteringGames?: number | undefined;
}

/** The points for each game and for the series. */
export interface Stakes {
  readonly game: number;
  readonly series: number;
}

/** The rules, checked and with their defaults. */
export interface League {
  readonly variant: VariantRules;
  readonly perfect: number;
  readonly handicap: (HandicapRule & { readonly per: 'bowler' | 'team' }) | undefined;
  readonly teamStakes: Stakes;
  readonly bowlerStakes: Stakes;
  readonly absentPenalty: number;
  readonly vacancyScore: number;
  readonly byeMargin: number;
  readonly enteringGames: number;
}

const MAX_POINTS = 100;
const MAX_ENTERING_GAMES = 1000;

/** Halves add up exactly, so level teams are never parted by rounding. */
function checkPoints(points: unknown, what: string): number {
  return typeof points === 'number' && isWhole(points * 2, 0, MAX_POINTS * 2)
    ? points
    : fail('bad-figure', `points.${what} must be whole or half points from 0 to 100, not ${show(points)}`, {
        details: { reason: 'not-points', given: show(points) },
      });
}

function readStakes(points: unknown): Pick<League, 'teamStakes' | 'bowlerStakes'> {
  const given = readOptions(points, 'game', 'series', 'bowlerGame', 'bowlerSeries');
  const read = (name: string, usual: number): number => checkPoints(given[name] ?? usual, name);
  return {
    teamStakes: { game: read('game', 1), series: read('series', 1) },
    bowlerStakes: { game: read('bowlerGame', 0), series: read('bowlerSeries', 0) },
  };
}

function readHandicap(handicap: unknown, perfect: number): League['handicap'] {
  const given = readOptions(handicap, ...HANDICAP_OPTIONS, 'per');
  const rule = { ...readHandicapRule(given), per: oneOf(given.per, ['bowler', 'team'], 'per') };
  if (rule.per === 'bowler' && rule.basis > perfect)
    fail('bad-option', `A basis of ${rule.basis} is a team's, so the handicap needs per: 'team'`, {
      details: { reason: 'team-basis', basis: rule.basis },
    });
  return rule;
}

export function readLeague(rules: unknown): League {
  const figures = ['absentPenalty', 'vacancyScore', 'byeMargin', 'enteringGames'];
  const given = readOptions(rules, 'variant', 'handicap', 'points', ...figures);
  const variant = RULES[readVariant(given.variant)];
  const perfect = perfectGame(variant);
  const read = (name: string, usual: number, most: number = perfect): number =>
    checkFigure(given[name] ?? usual, name, most);
  return {
    variant,
    perfect,
    handicap: given.handicap === undefined ? undefined : readHandicap(given.handicap, perfect),
    ...readStakes(given.points),
    absentPenalty: read('absentPenalty', 10),
    vacancyScore: read('vacancyScore', 120),
    byeMargin: read('byeMargin', 10),
    enteringGames: read('enteringGames', 1, MAX_ENTERING_GAMES),
  };
}
