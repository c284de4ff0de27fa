import type { VNode } from 'preact';
import { count } from '../../ui/words';
import { useDesk } from '../cell';
import { caveatsOf, Handout, TableCard, titleSoFar } from './handout';

const PLACES = 3;

/** Each award's title, and that of its figure. */
const AWARDS = {
  average: ['High average', 'Average'],
  improvement: ['Most improved', 'Pins'],
  game: ['High game', 'Game'],
  series: ['High series', 'Series'],
  handicapGame: ['High game with handicap', 'Game'],
  handicapSeries: ['High series with handicap', 'Series'],
} as const;

export function Awards(): VNode {
  const { league, results } = useDesk();
  const { awards, bowlers, nights } = results;
  const { awardGames } = league.rules;
  const isScratch = bowlers.every(({ highGame, highHandicapGame }) => highGame === highHandicapGame);
  const needed =
    awardGames === undefined
      ? 'two thirds of the most games that a team has bowled'
      : count(awardGames, 'game');
  return (
    <>
      <Handout
        title={`Awards of ${titleSoFar(league)}`}
        caveats={nights.flatMap((_, i) => caveatsOf(league, i))}
      />
      <p>An award needs {needed}.</p>
      <div class="teams awards">
        {Object.entries(AWARDS).map(([award, [label, figure]]) => {
          const all = awards[award as keyof typeof AWARDS];
          const decimals = award === 'average' || award === 'improvement' ? 2 : 0;
          // Those who are level share a place.
          const rows = all
            .map(
              ({ name, value }) =>
                [name, all.findIndex((each) => each.value === value) + 1, value.toFixed(decimals)] as const,
            )
            .filter(([, place]) => place <= PLACES);
          const isShown = rows.length > 0 && !(isScratch && award.startsWith('handicap'));
          return (
            isShown && (
              <TableCard
                label={label}
                table={[['Bowler', 'Place', figure], ...rows.map((row) => [...row])]}
              />
            )
          );
        })}
      </div>
    </>
  );
}
