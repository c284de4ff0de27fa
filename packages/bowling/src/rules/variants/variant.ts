import type { Rack } from '../rack';
import type { Scoring } from '../scoring';

/** All that differs from one variant to another. */
export interface VariantRules {
  readonly rack: Rack;
  readonly ballsPerFrame: 2 | 3;
  /** The least first ball at a rack that counts as a strike. */
  readonly strikeFrom: number;
  readonly scoring: Scoring;
  /** Whether a foul's pins count, and what it takes off the game. Without this rule a foul is refused. */
  readonly fouls: { readonly pinsCount: boolean; readonly penalty: number } | undefined;
  readonly marks: Marks;
}

export interface Marks {
  /** Whether a mark can have two digits, so that a frame's balls are written apart. */
  readonly spaced: boolean;
  /** Whether a third ball that clears the rack is written X. */
  readonly thirdBallX: boolean;
  /** Whether first balls have five-pin's letters. */
  readonly letters: boolean;
}
