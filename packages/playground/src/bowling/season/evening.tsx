import type { VNode } from 'preact';
import { Button } from '../../ui/button';
import { FigureTable } from '../../ui/figure-table';
import { ENDS_PLAY } from '../../ui/presses';
import { bowlersOf } from './bowlers';
import { isCounted, type Kept, linesIn, scoreOf } from './save';

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function cellOf(line: Kept): string {
  return isCounted(line) ? `${scoreOf(line)}` : `(${scoreOf(line)})`;
}

/** One evening's scores and series, and the way into each of its games. */
export function Evening({ bowled, onOpen }: { bowled: Kept[]; onOpen(id: string): void }): VNode {
  const ids = [...new Set(bowled.map(({ id }) => id))];
  const hasHandicaps = bowled.some(({ handicap }) => handicap !== 0);
  const titles = [
    'Bowler',
    ...ids.map((_, i) => `Game ${i + 1}`),
    'Series',
    ...(hasHandicaps ? ['With handicap'] : []),
  ];
  const rows = bowlersOf(bowled).map(({ name, games }) => {
    const counted = games.filter(isCounted);
    const series = sum(counted.map(scoreOf));
    return [
      name,
      ...ids.map((id) => linesIn(games, id).map(cellOf).join(', ') || null),
      series,
      ...(hasHandicaps ? [series + sum(counted.map(({ handicap }) => handicap))] : []),
    ];
  });
  return (
    <>
      <FigureTable label="Scores and series" table={[titles, ...rows]} />
      {!bowled.every(isCounted) && <p class="aside">A score in brackets is unfinished, or was left out.</p>}
      <div class="row">
        {ids.map((id, i) => (
          <Button {...ENDS_PLAY} key={id} onClick={() => onOpen(id)}>
            Open game {i + 1}
          </Button>
        ))}
      </div>
    </>
  );
}
