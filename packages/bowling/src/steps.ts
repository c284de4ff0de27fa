// Scores plain ten-pin counts by a table of steps. It holds no rule: the general scorer fills in
// each step when it is first needed, and throws if there is none.
import { readLine } from './line';
import { bonusBalls, totalOf } from './points';
import { TEN_PIN } from './variants';

// Games at the same turn with the same bonuses due go on alike. There are a few hundred such situations.
const situations: string[] = [];
// At 32 × situation + count: 32 × the next situation + the points that the count adds. 0 is the start.
const steps = /* @__PURE__ */ new Uint16Array(1 << 15);

function lastStep(rolls: readonly unknown[]): number {
  const line = readLine(rolls, TEN_PIN);
  const situation = `${Object.values(line.turn)}${line.balls.slice(-2).map((ball) => bonusBalls(ball, TEN_PIN))}`;
  return 32 * (situations.indexOf(situation) + 1 || situations.push(situation)) + totalOf(line);
}

/** The score so far, or -1 if a roll is not a small whole number. */
export function scoreCounts(rolls: readonly unknown[]): number {
  let total = 0;
  let step = 0;
  for (let i = 0; i < rolls.length; i++) {
    const pins = rolls[i];
    // Measured to be a third faster here than isWhole.
    if (typeof pins !== 'number' || (pins & 15) !== pins) return -1;
    step = steps[(step & ~31) + pins] ||= lastStep(rolls.slice(0, i + 1)) - total;
    total += step & 31;
  }
  return total;
}
