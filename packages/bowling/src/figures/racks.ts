import { ballsOf, type Frame, isSpareBall, isStrikeBall } from '../rules/frame';
import type { Rack } from '../rules/rack';
import type { Ball } from '../rules/roll';

/** A running mean, in which `true` counts as 1. */
class Mean {
  private total = 0;
  private count = 0;

  add(value: number | boolean): void {
    this.total += Number(value);
    this.count++;
  }

  get value(): number | null {
    return this.count ? this.total / this.count : null;
  }
}

/** What became of each rack that a bowler faced. The tenth frame can have three. */
export class RackTally {
  readonly strikes = new Mean();
  readonly spares = new Mean();
  readonly opens = new Mean();
  readonly firstBalls = new Mean();
  readonly singlePins = new Mean();
  readonly splits = new Mean();
  readonly leaves = new Map<string, { standing: number[]; count: number; converted: number }>();

  constructor(private readonly rack: Rack) {}

  add(frame: Frame): void {
    ballsOf(frame).forEach((ball, i, balls) => {
      if (ball.attempt === 1) this.addRack(ball, balls[i + 1]);
    });
  }

  private addRack(first: Ball, second: Ball | undefined): void {
    const strike = isStrikeBall(first);
    this.strikes.add(strike);
    this.firstBalls.add(first.count);
    if (strike) {
      this.opens.add(false);
      return;
    }
    const spare = isSpareBall(second);
    if (first.leave) this.addLeave(first.leave, spare);
    // The last fill ball leaves a rack with no chance to spare it.
    if (!second) return;
    this.spares.add(spare);
    this.opens.add(!spare);
    if (first.leave ? first.leave.length === 1 : this.rack.isSinglePin(first.left))
      this.singlePins.add(spare);
    if (first.split) this.splits.add(spare);
  }

  private addLeave(standing: readonly number[], converted: boolean): void {
    const leave = this.leaves.get(`${standing}`) ?? { standing: [...standing], count: 0, converted: 0 };
    this.leaves.set(`${standing}`, leave);
    leave.count++;
    leave.converted += Number(converted);
  }
}
