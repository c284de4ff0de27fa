// A slow, plain model of the rule book that shares no code with the library.
import fc from 'fast-check';

export type Count = number | 'F';

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const rackOf = (variant: string) => (variant === 'five-pin' ? 15 : 10);
const ballsOf = (variant: string) => (['candlepin', 'duckpin', 'five-pin'].includes(variant) ? 3 : 2);

const NO_TAPS = { 'no-tap': [9], 'no-tap-8': [8, 9] };

/** Whether each of five-pin's pins can be given to a ball, or left, so that the balls have these counts. */
function canFall(counts: number[], pins = [2, 3, 5, 3, 2]): boolean {
  const [pin, ...rest] = pins;
  if (!pin) return counts.every((count) => count === 0);
  return (
    canFall(counts, rest) ||
    counts.some((count, i) => count >= pin && canFall(counts.with(i, count - pin), rest))
  );
}

/** What each ball of a frame counts, or nothing if the pins cannot fall that way. */
export function valuesOf(frame: Count[], variant: string) {
  const values: number[] = [];
  let rack: number[] = [];
  for (const roll of frame) {
    const mayFoul = ballsOf(variant) === 2 || variant === 'candlepin';
    if (roll === 'F' && !mayFoul) return undefined;
    const value = roll === 'F' ? 0 : NO_TAPS[variant]?.includes(roll) && !rack.length ? 10 : roll;
    values.push(value);
    rack.push(value);
    if (variant === 'five-pin' ? !canFall(rack) : sum(rack) > 10) return undefined;
    if (sum(rack) === rackOf(variant)) rack = [];
  }
  return values;
}

function isFinished(frame: Count[], index: number, variant: string) {
  const values = valuesOf(frame, variant);
  if (index < 9 || variant === 'current-frame')
    return sum(values) === rackOf(variant) || frame.length === ballsOf(variant);
  return frame.length === 3 || (ballsOf(variant) === 2 && frame.length === 2 && sum(values) < 10);
}

/** The frames begun, the last perhaps empty; an eleventh means the game is over. Nothing if it is illegal. */
export function framesOf(rolls: Count[], variant: string) {
  const frames: Count[][] = [[]];
  for (const roll of rolls) {
    frames.at(-1).push(roll);
    if (frames.length > 10 || !valuesOf(frames.at(-1), variant)) return undefined;
    if (isFinished(frames.at(-1), frames.length - 1, variant)) frames.push([]);
  }
  return frames;
}

export const COUNTS: Count[] = [...Array(17).keys(), 'F'];

export function nextCounts(rolls: Count[], variant: string) {
  const frames = framesOf(rolls, variant);
  return frames.length > 10 ? [] : COUNTS.filter((count) => valuesOf([...frames.at(-1), count], variant));
}

/** Each frame's points so far, and whether they are final. */
export function pointsOf(rolls: Count[], variant: string) {
  const frames = framesOf(rolls, variant).map((frame) => valuesOf(frame, variant));
  return frames.slice(0, 10).map((frame, i) => {
    const finished = i < frames.length - 1;
    const owed = sum(frame) === rackOf(variant) ? 3 - frame.length : 0;
    if (variant === 'current-frame')
      return { points: [sum(frame), 10 + frame[0], 30][owed], settled: finished };
    if (i === 9) return { points: sum(frame), settled: finished };
    const bonus = frames
      .slice(i + 1)
      .flat()
      .slice(0, owed);
    return { points: sum(frame) + sum(bonus), settled: finished && bonus.length === owed };
  });
}

export const totalOf = (rolls: Count[], variant: string) =>
  sum(pointsOf(rolls, variant).map(({ points }) => points));

export function bestOf(rolls: Count[], variant: string): number {
  const most = nextCounts(rolls, variant).findLast((count) => count !== 'F');
  return most === undefined ? totalOf(rolls, variant) : bestOf([...rolls, most], variant);
}

/** Finished games, with strikes and spares about as common as in a league. */
export function wholeGames(variant: string, fouls = true) {
  return fc.array(fc.nat(39), { minLength: 30, maxLength: 30 }).map((picks) => {
    const rolls: Count[] = [];
    for (const pick of picks) {
      const counts = nextCounts(rolls, variant).filter((count) => fouls || count !== 'F');
      if (counts.length)
        rolls.push(pick > 24 ? counts.findLast((count) => count !== 'F') : counts[pick % counts.length]);
    }
    return rolls;
  });
}

export function games(variant: string, fouls = true) {
  return fc.tuple(wholeGames(variant, fouls), fc.nat(40)).map(([rolls, length]) => rolls.slice(0, length));
}

/** Every way to bowl part or all of the frame that follows these rolls. */
export function everyFrameAfter(rolls: Count[], variant: string): Count[][] {
  const frame = framesOf(rolls, variant).length;
  const grow = (game: Count[]): Count[][] =>
    framesOf(game, variant).length > frame
      ? [game]
      : [game, ...nextCounts(game, variant).flatMap((count) => grow([...game, count]))];
  return grow(rolls);
}

export const strikes = (count: number, variant = 'ten-pin') => Array(count).fill(rackOf(variant));
