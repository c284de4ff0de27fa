import type { VariantRules } from '../rules/variants';
import type { Rack } from './racks';

/** How often something was made, and how often it could have been. The tallies of two seasons add up. */
export interface Tally {
  made: number;
  attempts: number;
}

/** The counts behind the rates of `stats`. */
export interface Tallies {
  /** Strikes, of racks. */
  strikes: Tally;
  /** Spares, of racks that had a second ball. The next three count the same at some leaves. */
  spares: Tally;
  singlePins: Tally;
  splits: Tally;
  nonSplits: Tally;
  /** Strikes, of racks that came straight after a strike in the same game. */
  afterStrike: Tally;
}

/** What became of one first-ball leave. Its conversion is `converted` over `attempts`. */
export interface LeaveTally {
  standing: number[];
  count: number;
  /** The count, less the times that no ball followed, as after a last fill ball. */
  attempts: number;
  converted: number;
}

function noAttempts(): Tally {
  return { made: 0, attempts: 0 };
}

function attempt(tally: Tally, made: boolean): void {
  tally.attempts++;
  if (made) tally.made++;
}

function isSinglePin({ leave, counts: [first = 0] }: Rack, { rack }: VariantRules): boolean {
  return leave ? leave.length === 1 : rack.isSinglePin(rack.worth - first);
}

/** Counts the racks of game after game. */
export class RackCounter {
  readonly tallies: Tallies = {
    strikes: noAttempts(),
    spares: noAttempts(),
    singlePins: noAttempts(),
    splits: noAttempts(),
    nonSplits: noAttempts(),
    afterStrike: noAttempts(),
  };
  readonly leaves = new Map<string, LeaveTally>();
  firstBallPins = 0;
  longestStrikeRun = 0;

  addGame(racks: readonly Rack[], rules: VariantRules): void {
    let run = 0;
    let lastFrame = 0;
    for (const rack of racks) {
      const isStrike = rack.result === 'strike';
      // A skipped frame could have held anything.
      if (rack.frame > lastFrame + 1) run = 0;
      lastFrame = rack.frame;
      attempt(this.tallies.strikes, isStrike);
      if (run) attempt(this.tallies.afterStrike, isStrike);
      run = isStrike ? run + 1 : 0;
      this.longestStrikeRun = Math.max(this.longestStrikeRun, run);
      this.firstBallPins += rack.counts[0] as number;
      this.addSecondBall(rack, rules);
    }
  }

  private addSecondBall(rack: Rack, rules: VariantRules): void {
    const leave = rack.leave && this.leaveOf(rack.leave);
    if (leave) leave.count++;
    if (rack.counts.length < 2) return;
    const { spares, singlePins, splits, nonSplits } = this.tallies;
    const isSpare = rack.result === 'spare';
    attempt(spares, isSpare);
    attempt(rack.split ? splits : nonSplits, isSpare);
    if (isSinglePin(rack, rules)) attempt(singlePins, isSpare);
    if (leave) leave.attempts++;
    if (leave && isSpare) leave.converted++;
  }

  private leaveOf(standing: number[]): LeaveTally {
    const leave = this.leaves.get(`${standing}`) ?? { standing, count: 0, attempts: 0, converted: 0 };
    this.leaves.set(`${standing}`, leave);
    return leave;
  }
}
