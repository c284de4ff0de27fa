import { bowl, type Line } from '../rules/line';
import type { Roll } from '../rules/roll';
import type { VariantRules } from '../rules/variants/variant';

export interface Bowler {
  name: string;
  line: Line;
}

export interface Lane {
  readonly rules: VariantRules;
  readonly bowlers: Bowler[];
  edits: number;
  /** Whether the log holds something that a reader of `bowling/1` would misread or refuse. */
  needsFormat2: boolean;
}

/** The first bowler with the fewest finished frames, so that a latecomer catches up. */
export function bowlerUp({ bowlers }: Lane): Bowler {
  return bowlers.reduce((up, bowler) => (bowler.line.frame < up.line.frame ? bowler : up));
}

/** A foul whose pins count: the first format would drop the foul. */
export function isCountedFoul(roll: Roll): boolean {
  return typeof roll === 'object' && roll.foul === true;
}

export function bowlInTurn(lane: Lane, given: unknown): Roll {
  const { roll } = bowl(bowlerUp(lane).line, given);
  lane.needsFormat2 ||= isCountedFoul(roll);
  return roll;
}
