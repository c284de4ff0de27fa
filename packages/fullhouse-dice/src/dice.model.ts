// A plain model of the scoring that shares no code with the library: it tries every subset of the dice.

/** What these dice, all of them, are worth as one combination. */
export function worth(dice: number[]) {
  const faces = dice.toSorted().join('');
  if (new Set(dice).size === 1) return { 2: 1, 3: 3, 4: 4, 5: 6 }[dice.length] ?? 0;
  return '123456'.includes(faces) ? ({ 3: 3, 4: 5, 5: 7 }[dice.length] ?? 0) : 0;
}

export function modelScore(line: (number | null)[]) {
  const dice = line.filter(Boolean);
  let best = 0;
  for (let bits = 0; bits < 1 << dice.length; bits++) {
    const rest = dice.filter((_, i) => !(bits & (1 << i)));
    const pair = new Set(rest).size < rest.length ? 1 : 0;
    best = Math.max(best, worth(dice.filter((_, i) => bits & (1 << i))) + pair);
  }
  return best;
}
