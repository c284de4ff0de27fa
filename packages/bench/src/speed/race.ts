import { Bench } from 'tinybench';

const LAPS = 9;

export interface Race {
  work: string;
  target: string;
  /** Each does the same work once and returns a checksum, so that neither can be skipped or wrong. */
  ours: () => number;
  peer: () => number;
  /** Whether the target is a speed-up, rather than a share of the peer's time. */
  faster?: true;
  /** Whether the two are meant to do different amounts of work. */
  unequal?: true;
}

export function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] as number;
}

function milliseconds(run: () => number): number {
  const [task] = new Bench({ time: 150, iterations: 3, warmupTime: 50, warmupIterations: 1, throws: true })
    .add('', run)
    .runSync();
  if (task?.result.state !== 'completed') throw new Error('The benchmark did not finish');
  return task.result.latency.p50;
}

/** Times the two in turn, lap after lap, so that a busy moment slows both. */
export function race({ work, target, ours, peer, faster, unequal }: Race): object {
  if (!unequal && ours() !== peer()) throw new Error(`${work}: the two disagree`);
  const laps = Array.from({ length: LAPS }, () => ({ ours: milliseconds(ours), peer: milliseconds(peer) }));
  const ratios = laps.map(({ ours, peer }) => (faster ? peer / ours : ours / peer));
  const round = (figure: number): number => Number(figure.toPrecision(3));
  return {
    work,
    'ours, ms': round(median(laps.map(({ ours }) => ours))),
    'peer, ms': round(median(laps.map(({ peer }) => peer))),
    ratio: `${round(median(ratios))} ${faster ? 'as fast' : 'the time'}`,
    range: `${round(Math.min(...ratios))} to ${round(Math.max(...ratios))}`,
    target,
  };
}

export function sumOver<Item>(items: readonly Item[], figure: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += figure(item);
  return total;
}
