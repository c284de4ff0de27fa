import type { Throws } from './ring';

/** How many rounds back an echo is sought, so that a round costs the same however long the match is. */
const REACH = 1000;

/** Finds the longest stretch of the latest rounds that has come before. */
export class Echo {
  private readonly marks: number[] = [];
  /** By distance: for how many rounds the history has agreed with itself that far back. */
  private readonly agreed = new Int32Array(REACH + 1);
  /** How far back the longest stretch is, or the nearest of several; 0 if there is none. */
  private distance = 0;

  /** Rounds are alike when they have the same mark. */
  constructor(private readonly markOf: (round: Throws) => number) {}

  /** The round that followed the stretch then. `history` may only grow between calls. */
  sequel(history: readonly Throws[]): Throws | undefined {
    for (const round of history.slice(this.marks.length)) this.hear(this.markOf(round));
    return history[history.length - this.distance];
  }

  private hear(mark: number): void {
    const { marks, agreed } = this;
    const earlier = marks.push(mark) - 1;
    let longest = 0;
    this.distance = 0;
    for (let distance = 1; distance <= Math.min(earlier, REACH); distance++) {
      // A product, since the processor could not predict a branch here.
      const length = ((agreed[distance] as number) + 1) * Number(marks[earlier - distance] === mark);
      agreed[distance] = length;
      if (length > longest) {
        longest = length;
        this.distance = distance;
      }
    }
  }
}
