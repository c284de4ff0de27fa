export { spreadLanes } from './lanes';
export type { NightResult, PlaceResult, SeriesResult, SideResult } from './night/recap';
export { positionRound, roundRobin } from './schedule';
export type { GameKind, LeagueGame } from './season/games';
export type { LeagueHandicap, LeaguePoints, LeagueRules } from './season/rules';
export type {
  CarriedStanding,
  GivenSeason,
  LeagueBowler,
  LeagueTeam,
  Night,
  Place,
  Season,
  Side,
} from './season/season';
export {
  checkSeason,
  type PartialStandings,
  partialStandings,
  type SeasonProblem,
  type Standings,
  standings,
} from './standings';
export type { Award, Awards } from './tables/awards';
export type { BowlerStanding } from './tables/bowlers';
export type { PartStanding, TeamStanding } from './tables/teams';
