export type { BowlerStanding } from './bowlers';
export type { NightResult, PlaceResult, SeriesResult, SideResult } from './recap';
export type { LeagueRules } from './rules';
export { positionRound, roundRobin } from './schedule';
export type { LeagueBowler, LeagueGame, Night, Place, Season, Side } from './season';
export { type Standings, standings } from './standings';
export type { TeamStanding } from './teams';
