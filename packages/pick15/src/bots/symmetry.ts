const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const mirror = (cell: number): number => cell + 2 - 2 * (cell % 3);
const transpose = (cell: number): number => 3 * (cell % 3) + Math.floor(cell / 3);

/** The square's eight symmetries, as orders of its cells. Two reflections in turn reach them all. */
function symmetries(): number[][] {
  let cells = CELLS;
  return Array.from({ length: 8 }, (_, i) => {
    cells = cells.map(i % 2 ? mirror : transpose);
    return cells;
  });
}

const ORDERS = /* @__PURE__ */ Uint8Array.from(/* @__PURE__ */ symmetries().flat());

/**
 * One number for all the boards that are the same game: turned, reflected, or with each number n
 * swapped for 10 - n, which keeps odd numbers odd and fifteens fifteen. It is the least of them, read
 * as nine digits. The marks of `classic` swap to 9 and 8, which no other board of it has.
 */
export function keyOf(marks: Uint8Array): number {
  let least = 999_999_999;
  for (let start = 0; start < ORDERS.length; start += 9) {
    let plain = 0;
    let swapped = 0;
    for (let i = start; i < start + 9; i++) {
      const mark = marks[ORDERS[i] as number] as number;
      plain = 10 * plain + mark;
      swapped = 10 * swapped + (mark && 10 - mark);
    }
    least = Math.min(least, plain, swapped);
  }
  return least;
}
