import { type Cue, newCues } from './cues';
import { Habit } from './habit';
import { People } from './people';
import type { Throws } from './ring';

/** Each cue is counted twice: over its last hundred sightings or so, and over its last three. */
const MEMORIES = [0.99, 0.7];
/** The weights at first. The habits have seen nothing yet, so what people do decides the first rounds. */
const PEOPLE_WEIGHT = 1;
const HABIT_WEIGHT = 0.025;
const LEARNING_RATE = 0.003;

interface Voter {
  readonly source: { evidence(place: number): number };
  weight: number;
  /** What the source said of each place for the coming round. */
  readonly evidence: number[];
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}

/**
 * Predicts the opponent by logistic mixing, as the PAQ compressors predict text: a softmax over the
 * voters' weighted evidence, with the weights learned by gradient descent on the log loss.
 */
export class Forecast {
  /** The chance of each place on the ring in the coming round. */
  chances: number[];
  private readonly history: Throws[] = [];
  private readonly people: People;
  private readonly watched: { cue: Cue; habits: Habit[] }[];
  private readonly voters: Voter[];

  constructor(size: number) {
    const voter = (source: Voter['source'], weight: number): Voter => ({
      source,
      weight,
      evidence: Array(size).fill(0),
    });
    this.people = new People(size);
    this.watched = newCues(size).map((cue) => ({
      cue,
      habits: MEMORIES.map((memory) => new Habit(size, memory)),
    }));
    this.voters = [
      voter(this.people, PEOPLE_WEIGHT),
      ...this.watched.flatMap(({ habits }) => habits.map((habit) => voter(habit, HABIT_WEIGHT))),
    ];
    this.chances = Array(size).fill(1 / size);
  }

  learn(round: Throws): void {
    this.reweigh(round.opponent);
    this.history.push(round);
    this.people.expect(this.history);
    for (const { cue, habits } of this.watched) {
      const sign = cue(this.history);
      for (const habit of habits) {
        habit.count(round.opponent);
        habit.expect(sign);
      }
    }
    this.vote();
  }

  private reweigh(chosen: number): void {
    const errors = this.chances.map((chance, place) => Number(place === chosen) - chance);
    for (const voter of this.voters) {
      errors.forEach((error, place) => {
        voter.weight += LEARNING_RATE * error * (voter.evidence[place] as number);
      });
    }
  }

  private vote(): void {
    const scores = this.chances.map((_, place) => {
      let score = 0;
      for (const { source, weight, evidence } of this.voters) {
        evidence[place] = source.evidence(place);
        score += weight * evidence[place];
      }
      return score;
    });
    const top = Math.max(...scores);
    const odds = scores.map((score) => Math.exp(score - top));
    const total = sum(odds);
    this.chances = odds.map((share) => share / total);
  }
}
