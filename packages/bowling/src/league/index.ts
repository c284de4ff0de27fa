export type { NightResult, PlaceResult, SeriesResult, SideResult } from './night/recap';
export { positionRound, roundRobin } from './schedule';
export type { GameKind, LeagueGame } from './season/games';
export type { LeagueHandicap, LeaguePoints, LeagueRules } from './season/rules';
export type { CarriedStanding, LeagueBowler, LeagueTeam, Night, Place, Season, Side } from './season/season';
export { checkSeason, type SeasonProblem, type Standings, standings } from './standings';
export type { BowlerStanding } from './tables/bowlers';
export type { PartStanding, TeamStanding } from './tables/teams';
