import { type Cue, Habit } from './habit';
import type { Throws } from './ring';

type Depths = readonly (readonly [opponent: number, bot: number])[];

function cues(depths: Depths, from?: Cue['from']): Cue[] {
  return depths.map(([opponent, bot]) => ({ opponent, bot, from }));
}

// biome-ignore format: one line for each way to take the weapons
const CUES: readonly Cue[] = [
  // Favourite weapons, and favourite runs of them.
  ...cues([[0, 0], [1, 0], [0, 1], [1, 1], [2, 0], [2, 2], [3, 0]]),
  // Staying, shifting and cycling, and how those depend on who won.
  ...cues([[0, 0], [1, 1], [2, 0], [2, 1], [2, 2], [3, 0], [3, 3], [4, 0], [6, 0]], 'opponent'),
  // Copying or countering the bot.
  ...cues([[0, 0], [0, 2], [0, 3]], 'bot'),
];

/** Each cue is counted twice: over its last hundred sightings or so, and over its last three. */
const MEMORIES = [0.99, 0.7];
/** The habits' weights add up to this at first: more than 1, since they do not all say the same. */
const FIRST_WEIGHT = 1.5;
const LEARNING_RATE = 0.005;

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}

/**
 * Predicts the opponent by logistic mixing, as the PAQ compressors predict text: a softmax over the
 * habits' weighted evidence, with the weights learned by gradient descent on the log loss.
 */
export class Forecast {
  /** The chance of each place on the ring in the coming round. */
  chances: number[];
  private readonly history: Throws[] = [];
  private readonly voters: { habit: Habit; weight: number; evidence: number[] }[];

  constructor(size: number) {
    const habits = CUES.flatMap((cue) => MEMORIES.map((memory) => new Habit(size, cue, memory)));
    const weight = FIRST_WEIGHT / habits.length;
    this.voters = habits.map((habit) => ({ habit, weight, evidence: Array(size).fill(0) }));
    this.chances = Array(size).fill(1 / size);
  }

  learn(round: Throws): void {
    this.history.push(round);
    const errors = this.chances.map((chance, place) => Number(place === round.opponent) - chance);
    const scores = errors.map(() => 0);
    for (const voter of this.voters) {
      const { habit, evidence } = voter;
      errors.forEach((error, place) => {
        voter.weight += LEARNING_RATE * error * (evidence[place] as number);
      });
      habit.learn(this.history);
      scores.forEach((score, place) => {
        evidence[place] = habit.evidence(place);
        scores[place] = score + voter.weight * evidence[place];
      });
    }
    const top = Math.max(...scores);
    const odds = scores.map((score) => Math.exp(score - top));
    const total = sum(odds);
    this.chances = odds.map((share) => share / total);
  }
}
