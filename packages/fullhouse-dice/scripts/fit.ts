// Least squares for the dice model, by the Adam method of gradient descent.
import { has } from '../src/bots/columns';
import { blankWorkings, estimate } from '../src/bots/estimate';
import { type Model, setWeights, TERMS } from '../src/bots/model';
import type { Lesson } from './self-play';

/** A first guess to improve on: each line gains what random dice would give it. */
function firstWeights({ table: { points, more, unfinished }, slots, weightCount }: Model): Float64Array {
  const weights = new Float64Array(weightCount);
  const mean = Array.from(points);
  for (let line = unfinished - 1; line >= 0; line--) {
    const means = Array.from(more.subarray(6 * line, 6 * line + 6), (longer) => mean[longer] as number);
    const own = means.reduce((sum, each) => sum + each) / 6;
    mean[line] = own;
    weights[slots.promise[TERMS * line] as number] = own - (points[line] as number);
    for (const [face, each] of means.entries())
      weights[slots.appetite[6 * line + face] as number] = each - own;
  }
  for (const slot of slots.readiness) weights[slot] = 1.5;
  return weights;
}

export class Fit {
  readonly weights: Float64Array;
  /** Which way the lessons since the last step pull each weight; running means of that and of its square. */
  private readonly pull: Float64Array;
  private readonly drift: Float64Array;
  private readonly spread: Float64Array;
  private readonly workings = blankWorkings();

  constructor(private readonly model: Model) {
    this.weights = firstWeights(model);
    this.pull = new Float64Array(model.weightCount);
    this.drift = new Float64Array(model.weightCount);
    // Starting high makes the first steps short, while the lessons are few.
    this.spread = new Float64Array(model.weightCount).fill(1);
    setWeights(model, this.weights);
  }

  /** Shares a lesson's error among the weights, by the derivative of `estimate`. */
  study({ outlook, target }: Lesson): void {
    const { model, workings } = this;
    const { slots, appetite, table } = model;
    const { lines, empty } = outlook.board;
    const error = (target - estimate(outlook, workings)) * workings.filled;
    this.add(slots.base, workings.baseAt, error);
    this.add(slots.readiness, outlook.roundsLeft, error * workings.ready);
    for (const line of lines) {
      if (line >= table.unfinished) continue;
      for (let term = 0; term < TERMS; term++) {
        this.add(slots.promise, TERMS * line + term, error * (workings.terms[term] as number));
      }
    }
    const perFace = (error * (model.readiness[outlook.roundsLeft] as number)) / 6;
    for (let row = 0; row < table.size; row++) {
      for (let column = 0; column < table.size; column++) {
        if (!has(empty[row] as number, column)) continue;
        for (let face = 0; face < 6; face++) {
          const across = 6 * (lines[row] as number) + face;
          const down = 6 * (lines[table.size + column] as number) + face;
          const share =
            ((appetite[across] as number) * (appetite[down] as number)) / (workings.homes[face] as number);
          this.add(slots.appetite, across, perFace * share);
          this.add(slots.appetite, down, perFace * share);
        }
      }
    }
  }

  descend(rate: number): void {
    const { weights, pull, drift, spread } = this;
    for (let i = 0; i < weights.length; i++) {
      const now = pull[i] as number;
      const mean = 0.9 * (drift[i] as number) + 0.1 * now;
      const square = 0.999 * (spread[i] as number) + 0.001 * now * now;
      drift[i] = mean;
      spread[i] = square;
      weights[i] = (weights[i] as number) + (rate * mean) / (Math.sqrt(square) + 0.001);
    }
    pull.fill(0);
    setWeights(this.model, weights);
  }

  private add(slots: readonly number[], at: number, amount: number): void {
    const slot = slots[at] as number;
    this.pull[slot] = (this.pull[slot] as number) + amount;
  }
}
