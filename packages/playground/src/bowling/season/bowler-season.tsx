import { stats } from '@games/bowling';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Chart } from '../../ui/chart';
import { Conversions } from '../conversions';
import type { SeasonBowler } from './bowlers';
import { scoreOf } from './save';

/** One bowler's figures, and their chart over time. */
export function BowlerSeason({ name, games }: SeasonBowler): VNode {
  const { figures, scores } = useMemo(
    () => ({
      figures: stats(games.map(({ rolls, variant }) => ({ rolls, variant }))),
      scores: games.map((game) => ({ score: scoreOf(game), night: game.evening })),
    }),
    [games],
  );
  return (
    <>
      <Conversions
        stats={figures}
        first={[
          { name: 'Average', value: figures.average ?? '–' },
          { name: 'High game', value: figures.highGame ?? '–' },
          { name: 'Games', value: figures.games },
        ]}
      />
      {scores.length > 1 && <Chart name={name} games={scores} />}
    </>
  );
}
