import { type DigitSet, has, minus, NO_DIGITS, plus, without } from '../digit-set';
import { type Game, status } from '../game';
import { allowedNumbers, type Move, type Variant } from '../position';
import { LINES, makesFifteen, NUMBERS } from '../square';

/** At `10 * a + b`: the number that makes fifteen with `a` and `b`. 0 stands for no number, here and there. */
const COMPLETING = /* @__PURE__ */ Uint8Array.from({ length: 100 }, (_, pair) => {
  const [a, b] = [Math.floor(pair / 10), pair % 10];
  return NUMBERS.find((number) => a && b && makesFifteen(a, b, number)) ?? 0;
});

/** Each cell of each line, followed by the line's other two. */
const GAPS = /* @__PURE__ */ Uint8Array.from(
  /* @__PURE__ */ LINES.flatMap(([a, b, c]) => [a, b, c, b, a, c, c, a, b]),
);

/** A position for searching: moves are made and taken back in place, unchecked. */
export class Board {
  turn = 0;
  /** What tells positions apart in each cell: its number, or in `classic` 1 or 2 for its owner. 0 is free. */
  readonly marks = new Uint8Array(9);
  readonly variant: Variant;
  private used = NO_DIGITS;
  /** Nine cells for the starter, then nine for the other: the numbers that count towards their win. */
  private readonly counting = new Uint8Array(18);
  /** Laid out likewise: the numbers that the variant allows there. */
  private readonly allowed: DigitSet[];

  constructor(game: Game) {
    const { variant, moves } = status(game);
    this.variant = variant;
    this.allowed = Array.from({ length: 18 }, (_, i) => allowedNumbers(variant, Math.floor(i / 9), i % 9));
    for (const { cell, number } of moves) this.write(cell, number);
  }

  write(cell: number, number: number): void {
    const side = this.turn++ % 2;
    const classic = this.variant === 'classic';
    this.marks[cell] = classic ? side + 1 : number;
    this.counting[9 * side + cell] = number;
    if (!classic) this.counting[9 * (1 - side) + cell] = number;
    this.used = plus(this.used, number);
  }

  erase(cell: number, number: number): void {
    this.turn--;
    this.marks[cell] = this.counting[cell] = this.counting[9 + cell] = 0;
    this.used = minus(this.used, number);
  }

  /** What `look` finds once the move is made. The board is left as it was. */
  after<Found>({ cell, number }: Move, look: () => Found): Found {
    this.write(cell, number);
    const found = look();
    this.erase(cell, number);
    return found;
  }

  /** The numbers that the player to move may write in a cell. */
  choices(cell: number): DigitSet {
    return this.marks[cell]
      ? NO_DIGITS
      : without(this.allowed[9 * (this.turn % 2) + cell] as DigitSet, this.used);
  }

  /** The legal moves in the order of `legalMoves`, given that nobody has won. */
  moves(): Move[] {
    const moves: Move[] = [];
    for (let cell = 0; cell < 9; cell++) {
      const choices = this.choices(cell);
      for (const number of NUMBERS) if (has(choices, number)) moves.push({ cell, number });
    }
    return moves;
  }

  /** Whether the player to move has a move that wins at once. */
  canWin(): boolean {
    for (let gap = 0; gap < GAPS.length; gap += 3) {
      const completing = this.completing(gap);
      if (completing && has(this.choices(GAPS[gap] as number), completing)) return true;
    }
    return false;
  }

  /** Whether a legal move wins at once. */
  wins({ cell, number }: Move): boolean {
    for (let gap = 0; gap < GAPS.length; gap += 3) {
      if (GAPS[gap] === cell && this.completing(gap) === number) return true;
    }
    return false;
  }

  private completing(gap: number): number {
    const side = 9 * (this.turn % 2);
    const a = this.counting[side + (GAPS[gap + 1] as number)] as number;
    const b = this.counting[side + (GAPS[gap + 2] as number)] as number;
    return COMPLETING[10 * a + b] as number;
  }
}
