// A plain model of the rules that shares no code with the library. A game is a list of [cell, number].
export const SQUARE = [2, 7, 6, 9, 5, 1, 4, 3, 8];
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export function triples(items: number[]) {
  return items.flatMap((a, i) =>
    items.slice(i + 1).flatMap((b, j) => items.slice(i + j + 2).map((c) => [a, b, c])),
  );
}

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b);

export const fifteens = (tiles: number[]) => triples(tiles.toSorted()).filter((triple) => sum(triple) === 15);

function isStraight([a, b, c]: number[]) {
  const [x, y] = [(cell: number) => cell % 3, (cell: number) => Math.floor(cell / 3)];
  return x(a) + x(c) === 2 * x(b) && y(a) + y(c) === 2 * y(b);
}

/** The cells of each line that the last move has won with. In classic, by the sums of tiles alone. */
export function winningCells(moves: number[][], variant: string) {
  if (variant === 'classic') {
    const tiles = moves.filter((_, i) => (moves.length - i) % 2).map(([, number]) => number);
    return fifteens(tiles).map((triple) => triple.map((tile) => SQUARE.indexOf(tile)).sort());
  }
  const board = new Map(moves as [number, number][]);
  return triples([...board.keys()].sort()).filter(
    (cells) => isStraight(cells) && sum(cells.map((cell) => board.get(cell))) === 15,
  );
}

export function nextMoves(moves: number[][], variant: string) {
  if (winningCells(moves, variant).length) return [];
  const numbers = { free: DIGITS, numerical: moves.length % 2 ? [2, 4, 6, 8] : [1, 3, 5, 7, 9] }[variant];
  return SQUARE.flatMap((tile, cell) => (numbers ?? [tile]).map((number) => [cell, number])).filter(
    ([cell, number]) => moves.every((move) => move[0] !== cell && move[1] !== number),
  );
}
