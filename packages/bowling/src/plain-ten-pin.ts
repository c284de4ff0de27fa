function isCount(pins: unknown, most: number): pins is number {
  return typeof pins === 'number' && (pins & 15) === pins && pins <= most;
}

/**
 * The fast path for the commonest input: a finished ten-pin game of plain counts. For anything else
 * it returns -1, and the general scorer, which it is tested against, scores or refuses it.
 */
export function scorePlainTenPin(rolls: readonly unknown[]): number {
  const last = rolls.length - 1;
  let total = 0;
  let i = 0;
  // A bonus is added when its ball comes: `next` and `afterNext` are how often those two balls count.
  let next = 1;
  let afterNext = 1;
  for (let frame = 1; frame <= 10; frame++) {
    if (i >= last) return -1;
    const first = rolls[i++];
    if (!isCount(first, 10)) return -1;
    total += first * next;
    if (first === 10 && frame < 10) {
      next = afterNext + 1;
      afterNext = 2;
      continue;
    }
    const second = rolls[i++];
    if (!isCount(second, 10 - first || 10)) return -1;
    total += second * afterNext;
    if (frame === 10 && first + second >= 10) {
      const fill = rolls[i];
      return i === last && isCount(fill, (first === 10 && 10 - second) || 10) ? total + fill : -1;
    }
    next = first + second === 10 ? 2 : 1;
    afterNext = 1;
  }
  return i > last ? total : -1;
}
