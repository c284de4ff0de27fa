import { status } from '@games/fullhouse-dice';
import { useLayoutEffect } from 'preact/hooks';
import { defineSave, oneOf, type Trouble } from '../saves/save';
import type { Deal } from './deal';

/** What a player has learnt of one day's dice. Undo takes none of it back. */
interface DayRecord {
  day: string;
  /** The furthest that any game with these dice has got. */
  seen: number;
  /** What has helped, in words. */
  aids: string[];
  /** The score of the game that was finished without help. */
  unaided: number | null;
}

function checkRecord({ day, seen, aids, unaided }: DayRecord): DayRecord {
  oneOf(typeof day === 'string' && Number.isInteger(seen) && Number.isInteger(unaided ?? 0), [true]);
  return { day, seen, aids: aids.map(String), unaided };
}

const useRecords = defineSave<{ records: DayRecord[] }>(
  'daily-dice',
  () => ({ records: [] }),
  ({ records }) => ({ records: (records as DayRecord[]).map(checkRecord) }),
);

/** The end counts as a round, since its review shows the best moves. */
function reachOf({ game }: Deal): number {
  const { round, over } = status(game);
  return over ? round + 1 : round;
}

function withAids(aids: string[], isUsed: Record<string, boolean>): string[] {
  return [...new Set([...aids, ...Object.keys(isUsed).filter((aid) => isUsed[aid])])];
}

interface DailyRecord {
  unaided: number | null;
  trouble: Trouble | undefined;
  /** Notes a move from the deal in view to `next`. Gives `next`, with its aids if it is finished. */
  note(next: Deal): Deal;
}

/** Keeps the day's unaided result apart from any other. `isHinted` says that a hint for `deal` is in view. */
export function useDailyRecord(deal: Deal, isHinted: boolean): DailyRecord {
  const { state, trouble, update } = useRecords();
  const day = deal.seed;
  const recordIn = (records: DayRecord[]): DayRecord =>
    records.find((each) => each.day === day) ?? { day, seen: 1, aids: [], unaided: null };
  const record = recordIn(state.records);

  function amend(changesTo: (record: DayRecord) => Partial<DayRecord>): void {
    update(({ records }) => {
      const amended = { ...recordIn(records), ...changesTo(recordIn(records)) };
      return { records: [...records.filter((each) => each.day !== day), amended] };
    });
  }

  const reach = reachOf(deal);
  // Without a sound record, a first try cannot be told from a replay.
  const inView = { 'with hints': isHinted, unverified: trouble !== undefined };
  useLayoutEffect(() => {
    amend(({ seen, aids }) => ({ seen: Math.max(seen, reach), aids: withAids(aids, inView) }));
  }, [day, reach, isHinted, trouble]);

  function note(next: Deal): Deal {
    const aids = withAids(record.aids, { 'dice seen before': reach < record.seen });
    const { over, score } = status(next.game);
    amend(() => (over && !aids.length ? { unaided: score.total } : { aids }));
    return over ? { ...next, aids } : next;
  }

  return { unaided: record.unaided, trouble, note };
}
