// What a secretary writes down.
import type { FinalScore } from '../figures/game';
import type { Rolls } from '../rules/line';
import type { LeagueRules } from './rules';

/**
 * One game of a place in a line-up: a final score, the rolls so far (`[]` before the first ball), an
 * absence with or without the score that it counts as, or a vacancy.
 */
export type LeagueGame = number | FinalScore | Rolls | 'absent' | { readonly absent: number } | 'vacant';

/** A place in a line-up. Only one that is vacant all night needs no name. */
export interface Place {
  readonly name?: string | undefined;
  readonly scores: readonly LeagueGame[];
  /** Sets the bowler's average for this night. */
  readonly average?: number | undefined;
}

/**
 * A team in a match: with its line-up, known only by its scratch games and its handicap a game, or forfeiting.
 */
export interface Side {
  readonly team: string;
  readonly lineup?: readonly Place[] | undefined;
  /** In place of `lineup`. A game that is not bowled yet is `[]`. */
  readonly scores?: readonly (number | readonly [])[] | undefined;
  readonly handicap?: number | undefined;
  readonly forfeit?: boolean | undefined;
}

/** A night's matches. A match has two sides, or one for a bye. */
export interface Night {
  /** A label only: nights count in the order given. */
  readonly date?: string | undefined;
  readonly matches: readonly (readonly Side[])[];
}

/** What a bowler brings to the season. */
export interface LeagueBowler {
  readonly name: string;
  /** Stands until the bowler has the rules' `enteringGames` games. */
  readonly enteringAverage?: number | undefined;
  /** From another season. They count in the average, and in no other figure. */
  readonly carried?: { readonly totalPins: number; readonly games: number } | undefined;
}

/** A league's season so far. */
export interface Season {
  readonly rules?: LeagueRules | undefined;
  readonly bowlers?: readonly LeagueBowler[] | undefined;
  readonly nights: readonly Night[];
}
