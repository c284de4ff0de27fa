import { FIVE_PINS, type Rack, TEN_PINS } from './rack';
import { CURRENT_FRAME, type Scoring, TRADITIONAL } from './scoring';

/** One of `VARIANTS`. */
export type Variant =
  'ten-pin' | 'current-frame' | 'no-tap' | 'no-tap-8' | 'candlepin' | 'duckpin' | 'five-pin';

/** All that differs from one variant to another. */
export interface VariantRules {
  readonly name: Variant;
  readonly rack: Rack;
  readonly ballsPerFrame: 2 | 3;
  /** The least first ball at a rack that counts as a strike, as a bonus or fill ball too. */
  readonly strikeFrom: number;
  readonly scoring: Scoring;
  /** Without this rule a foul is refused. */
  readonly fouls: Fouls | undefined;
  readonly marks: Marks;
}

interface Fouls {
  readonly pinsCount: boolean;
  /** What each takes off the game. */
  readonly penalty: number;
}

export interface Marks {
  /** Whether a mark can have two digits, so that a frame's balls are written apart. */
  readonly spaced: boolean;
  /** Whether a third ball that clears the rack is written X. */
  readonly thirdBallX: boolean;
  /** Whether it has five-pin's letters for first balls, and its backslash for a spare. */
  readonly letters: boolean;
}

export const TEN_PIN: VariantRules = {
  name: 'ten-pin',
  rack: TEN_PINS,
  ballsPerFrame: 2,
  strikeFrom: 10,
  scoring: TRADITIONAL,
  fouls: { pinsCount: false, penalty: 0 },
  marks: { spaced: false, thirdBallX: false, letters: false },
};

/** Three balls a frame. Clearing the rack with the third is ten, with no bonus. */
const CANDLEPIN: VariantRules = {
  ...TEN_PIN,
  name: 'candlepin',
  ballsPerFrame: 3,
  marks: { spaced: false, thirdBallX: true, letters: false },
};

export const RULES: Readonly<Record<Variant, VariantRules>> = {
  'ten-pin': TEN_PIN,
  'current-frame': { ...TEN_PIN, name: 'current-frame', scoring: CURRENT_FRAME },
  'no-tap': { ...TEN_PIN, name: 'no-tap', strikeFrom: 9 },
  'no-tap-8': { ...TEN_PIN, name: 'no-tap-8', strikeFrom: 8 },
  candlepin: CANDLEPIN,
  // The pins and the ball differ from candlepin's, but the scoring does not. We do not know its rule for fouls.
  duckpin: { ...CANDLEPIN, name: 'duckpin', fouls: undefined },
  'five-pin': {
    name: 'five-pin',
    rack: FIVE_PINS,
    ballsPerFrame: 3,
    strikeFrom: 15,
    scoring: TRADITIONAL,
    fouls: { pinsCount: true, penalty: 15 },
    marks: { spaced: true, thirdBallX: false, letters: true },
  },
};

/**
 * The variants; the first is the default.
 * @example
 * VARIANTS; // => ['ten-pin', 'current-frame', 'no-tap', 'no-tap-8', 'candlepin', 'duckpin', 'five-pin']
 */
export const VARIANTS = /* @__PURE__ */ Object.freeze(/* @__PURE__ */ Object.keys(RULES) as Variant[]);
