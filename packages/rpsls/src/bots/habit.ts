import { stepsBetween } from './ring';

/** How things stand before a round: the next weapon is counted under `key`, as steps round the ring from `origin`. */
export interface Sign {
  readonly key: number;
  readonly origin: number;
}

/** Krichevsky and Trofimov's estimate: every weapon starts with half a count. */
const PRIOR = 0.5;

/** Counts what a player chose after each sign of a cue. */
export class Habit {
  /** At most one row for each way to fill the cue with weapons. */
  private readonly rows = new Map<number, number[]>();
  /** The counts for the coming round, by steps from `origin`. */
  private row: number[];
  private origin = 0;

  /** A count keeps the share `memory` of its weight each time its sign comes round again. */
  constructor(
    private readonly size: number,
    private readonly memory: number,
  ) {
    this.row = this.emptyRow();
  }

  expect(sign: Sign | undefined): void {
    this.row = (sign && this.rows.get(sign.key)) ?? this.emptyRow();
    this.origin = sign?.origin ?? 0;
    if (sign) this.rows.set(sign.key, this.row);
  }

  /** The log of the chance that the next weapon is at this place, give or take a constant. */
  evidence(place: number): number {
    return Math.log((this.row[stepsBetween(this.origin, place, this.size)] as number) + PRIOR);
  }

  /** The place with the highest count. */
  likeliest(): number {
    return (this.origin + this.row.indexOf(Math.max(...this.row))) % this.size;
  }

  count(place: number): void {
    const { row } = this;
    const seen = stepsBetween(this.origin, place, this.size);
    row.forEach((count, steps) => {
      row[steps] = count * this.memory + Number(steps === seen);
    });
  }

  private emptyRow(): number[] {
    return Array(this.size).fill(0);
  }
}
