import { type Game, status } from '../game';
import { allows, type Move, type Variant } from '../position';
import { LINES, makesFifteen } from '../square';

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

function bitsOf(holds: (number: number) => boolean): number {
  return NUMBERS.reduce((bits, number) => (holds(number) ? bits | (1 << number) : bits), 0);
}

/** At `10 * a + b`: the number that makes fifteen with `a` and `b`, as a bit. */
const COMPLETING = /* @__PURE__ */ Uint16Array.from({ length: 100 }, (_, pair) =>
  bitsOf((number) => makesFifteen(Math.floor(pair / 10), pair % 10, number)),
);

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
  /** The numbers on the board, as a set of bits. */
  private used = 0;
  /** Nine cells for the starter, then nine for the other: the numbers that count towards their win. */
  private readonly counting = new Uint8Array(18);
  /** Laid out likewise: the numbers that the variant allows there, as bits. */
  private readonly allowed: Uint16Array;

  constructor(game: Game) {
    const { variant, moves } = status(game);
    this.variant = variant;
    this.allowed = new Uint16Array(18).map((_, i) =>
      bitsOf((number) => allows(variant, Math.floor(i / 9), i % 9, number)),
    );
    for (const { cell, number } of moves) this.write(cell, number);
  }

  write(cell: number, number: number): void {
    const side = this.turn++ % 2;
    const classic = this.variant === 'classic';
    this.marks[cell] = classic ? side + 1 : number;
    this.counting[9 * side + cell] = number;
    if (!classic) this.counting[9 * (1 - side) + cell] = number;
    this.used |= 1 << number;
  }

  erase(cell: number, number: number): void {
    this.turn--;
    this.marks[cell] = this.counting[cell] = this.counting[9 + cell] = 0;
    this.used ^= 1 << number;
  }

  /** What `look` finds once the move is made. The board is left as it was. */
  after<Found>({ cell, number }: Move, look: () => Found): Found {
    this.write(cell, number);
    const found = look();
    this.erase(cell, number);
    return found;
  }

  /** The numbers that the player to move may write in a cell, as bits. */
  choices(cell: number): number {
    return this.marks[cell] ? 0 : (this.allowed[9 * (this.turn % 2) + cell] as number) & ~this.used;
  }

  /** The legal moves in the order of `legalMoves`, given that nobody has won. */
  moves(): Move[] {
    const moves: Move[] = [];
    for (let cell = 0; cell < 9; cell++) {
      const choices = this.choices(cell);
      for (const number of NUMBERS) if (choices & (1 << number)) moves.push({ cell, number });
    }
    return moves;
  }

  /** Whether the player to move has a move that wins at once. */
  canWin(): boolean {
    for (let gap = 0; gap < GAPS.length; gap += 3) {
      const completing = this.completing(gap);
      if (completing && completing & this.choices(GAPS[gap] as number)) return true;
    }
    return false;
  }

  /** Whether a legal move wins at once. */
  wins({ cell, number }: Move): boolean {
    for (let gap = 0; gap < GAPS.length; gap += 3) {
      if (GAPS[gap] === cell && this.completing(gap) === 1 << number) return true;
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
