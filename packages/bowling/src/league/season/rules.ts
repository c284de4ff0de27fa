// What a league votes on. The comments are also the descriptions in the JSON Schema.
import type { HandicapOptions } from '../../figures/averages';
import { readVariant } from '../../input/bowled';
import { checkPercent, MAX_LINEUP, MAX_TEAM_SCORE } from '../../input/figures';
import { VARIANTS, type Variant, type VariantRules } from '../../rules/variants';
import {
  type Checked,
  choice,
  either,
  flag,
  optional,
  pins,
  points,
  record,
  value,
  type Written,
  whole,
} from './fields';
import { refuseSeason } from './refusals';
import { at, attempt } from './where';

const stake = points(100, 'points.*');
const percent = value<number>((given) => checkPercent(given), {
  type: 'number',
  minimum: 0,
  maximum: 100,
});

const HANDICAP = {
  /** The average that gets no handicap. */
  basis: whole(MAX_TEAM_SCORE, 'The basis'),
  /** It is 0, or from 1 to 100. It may have a fraction, as `200 / 3` does. */
  percent,
  /** Whether an average above the basis gives a negative handicap, rather than 0. */
  allowNegative: optional(flag()),
  /** The most pins that anyone gets. */
  max: optional(whole(MAX_TEAM_SCORE, 'The max')),
  /** Worked from each bowler's average, or with `'team'` from the sum of a line-up's averages. */
  per: optional(choice('bowler', 'team'), 'bowler'),
};

/** A league's handicap rule. */
export interface LeagueHandicap extends Written<typeof HANDICAP> {}

const POINTS = {
  /** For a team's game; 1 unless given. */
  game: optional(stake, 1),
  /** For a team's series; 1 unless given. */
  series: optional(stake, 1),
  /** For a bowler's game against one of the other line-up; 0 unless given. */
  bowlerGame: optional(stake, 0),
  /** For a bowler's series; 0 unless given. */
  bowlerSeries: optional(stake, 0),
  /** A team also earns a point for each this many pins of a game with handicap. */
  pinsPerPoint: optional(whole(MAX_TEAM_SCORE, 'points.*', 1)),
};

/** What a match is worth, in whole or half points. */
export interface LeaguePoints extends Written<typeof POINTS> {}

export const RULES = {
  /** The game that is bowled; ten-pin unless given. */
  variant: optional(
    value<Variant, VariantRules>((given) => readVariant(given, []), { enum: VARIANTS }),
    'ten-pin',
  ),
  /** Without it the league is scratch. */
  handicap: optional(record<typeof HANDICAP, LeagueHandicap>(HANDICAP)),
  /** What a match is worth. */
  points: optional(record<typeof POINTS, LeaguePoints>(POINTS), {}),
  /** An absent game counts as the average less these pins, or less this percent of it; 10 pins unless given. */
  absentPenalty: optional(either(pins(), record({ percent })), 10),
  /** What a vacant place counts as. It is 120 unless given, but the three-ball games have no default. */
  vacancyScore: optional(pins()),
  /** With fewer bowlers than this, a team forfeits a game. It is half the places, rounded up, unless given. */
  legalLineup: optional(whole(MAX_LINEUP)),
  /** With no opponent, points are `'earned'` against the team's average, or `'won'` outright. */
  bye: optional(choice('earned', 'won'), 'earned'),
  /** With no opponent, how far below average each bowler may fall; 10 unless given. */
  byeMargin: optional(pins(), 10),
  /** The games after which a bowler's own average replaces an entering one; 1 unless given. */
  enteringGames: optional(whole(1000), 1),
  /** The games that a bowler needs for an award; two thirds of the most that a team has bowled, unless given. */
  awardGames: optional(whole(1000)),
};

/** What a league has voted for. A figure in pins can be the variant's perfect game at most. */
export interface LeagueRules extends Written<typeof RULES> {}

/** The rules, checked and with their defaults. */
export interface League extends Omit<Checked<typeof RULES>, 'handicap'> {
  readonly handicap: (HandicapOptions & { readonly per: 'bowler' | 'team' }) | undefined;
}

const TWO_BALL_VACANCY = 120;

/** A handicap with a problem is left out, so that no other problem follows from it. */
export function leagueOf(rules: Checked<typeof RULES>): League {
  const handicap = rules.handicap?.where.hasProblem ? undefined : (rules.handicap as League['handicap']);
  if (handicap?.per === 'bowler' && handicap.basis > rules.where.reading.perfect)
    attempt(at(at(rules.where, 'handicap'), 'basis'), () =>
      refuseSeason('team-basis', { basis: handicap.basis }),
    );
  const usual = rules.variant.ballsPerFrame === 2 ? TWO_BALL_VACANCY : undefined;
  return { ...rules, handicap, vacancyScore: rules.vacancyScore === undefined ? usual : rules.vacancyScore };
}
