import type { Throws } from './ring';

/** What an opponent's next weapon might depend on. */
export interface Cue {
  /** How many of each player's latest weapons. */
  readonly opponent: number;
  readonly bot: number;
  /** Takes every weapon as steps round the ring from this player's last, rather than as it is. */
  readonly from?: keyof Throws;
}

/** Krichevsky and Trofimov's estimate: every weapon starts with half a count. */
const PRIOR = 0.5;

/** Counts what the opponent chose after each sighting of a cue. */
export class Habit {
  /** At most one row for each way to fill the cue with weapons. */
  private readonly rows = new Map<number, number[]>();
  /** The counts for the coming round, by steps from `origin`. */
  private row: number[];
  private origin = 0;

  /** A count keeps the share `memory` of its weight each time its cue comes round again. */
  constructor(
    private readonly size: number,
    private readonly cue: Cue,
    private readonly memory: number,
  ) {
    this.row = this.emptyRow();
    this.recall([]);
  }

  /** The log of the chance that the opponent's next weapon is at this place, give or take a constant. */
  evidence(place: number): number {
    return Math.log((this.row[this.stepsTo(place)] as number) + PRIOR);
  }

  /** Takes in the round that has just been added to `history`. */
  learn(history: readonly Throws[]): void {
    const { row } = this;
    const seen = this.stepsTo((history.at(-1) as Throws).opponent);
    row.forEach((count, steps) => {
      row[steps] = count * this.memory + Number(steps === seen);
    });
    this.recall(history);
  }

  private recall(history: readonly Throws[]): void {
    const { cue } = this;
    if (history.length < Math.max(cue.opponent, cue.bot, cue.from ? 1 : 0)) {
      this.row = this.emptyRow();
      return;
    }
    this.origin = cue.from ? (history.at(-1) as Throws)[cue.from] : 0;
    let key = 0;
    for (const who of ['opponent', 'bot'] as const) {
      for (let back = 1; back <= cue[who]; back++) {
        key = key * this.size + this.stepsTo((history.at(-back) as Throws)[who]);
      }
    }
    this.row = this.rows.get(key) ?? this.emptyRow();
    this.rows.set(key, this.row);
  }

  private stepsTo(place: number): number {
    return (place - this.origin + this.size) % this.size;
  }

  private emptyRow(): number[] {
    return Array(this.size).fill(0);
  }
}
