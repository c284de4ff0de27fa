// What 96 people chose next in the study by Erik Brockbank and Edward Vul, Cognitive Psychology 151 (2024).
// The data is CC0, and docs/bots.md says how to count it again.
import COUNTS from './people.json';
import type { Throws } from './ring';
import { shiftBetween, situationsOf } from './situations';

/** A rare situation leans on the one a round shorter, which is worth this many sightings. */
const SHORTER_WORTH = 20;

/** After this many rounds what people do counts half, and then ever less: the opponent's own habits say more. */
const HALF_HEEDED = 30;

const EVEN: readonly number[] = [1 / 3, 1 / 3, 1 / 3];

/** What people tend to do after the latest rounds, known before the match begins. */
export class People {
  /** The chance of each shift from the opponent's last weapon. */
  private chances = EVEN;
  private last = 0;
  private heed = 1;

  constructor(private readonly size: number) {}

  expect(history: readonly Throws[]): void {
    this.last = (history.at(-1) as Throws).opponent;
    this.heed = 1 / (1 + (history.length / HALF_HEEDED) ** 2);
    this.chances = situationsOf(history, this.size).reduce((shorter, row, back) => {
      const counts = (COUNTS[back] as number[]).slice(3 * row, 3 * row + 3);
      const total = counts.reduce((a, b) => a + b, SHORTER_WORTH);
      return counts.map((count, shift) => (count + SHORTER_WORTH * (shorter[shift] as number)) / total);
    }, EVEN);
  }

  /** As a habit's. The people had three weapons: with five, two share a shift, and each gets its evidence. */
  evidence(place: number): number {
    return this.heed * Math.log(this.chances[shiftBetween(this.last, place, this.size)] as number);
  }
}
