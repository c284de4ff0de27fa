// One team's part of the grid.
import type { Place, SeriesResult, Side, SideResult } from '@games/bowling/league';
import type { Path } from '@games/core';
import { castDraft, type Draft } from 'immer';
import type { VNode } from 'preact';
import { Button } from '../../ui/button';
import { Cell, ProblemRow, Problems, useDesk, useProblems } from '../cell';
import { valueAt } from '../league';
import { enterGame, enterName, setForfeit, substitute } from './changes';
import { markOf } from './marks';
import { vacancy } from './weeks';

export const NAMES = 'league-names';

interface Props {
  side: Side;
  path: Path;
  games: number[];
  recap: SideResult | undefined;
}

export function SideGrid({ side, path, games, recap }: Props): VNode {
  const { league, edit } = useDesk();
  const change = (recipe: (side: Draft<Side>) => void): void =>
    edit((draft) => recipe(valueAt(draft, path) as Draft<Side>));
  const isShort = useProblems([...path, 'lineup'], 0).length > 0;

  const gameCells = (series: Place | Side, who: string, at: Path, row?: number): VNode[] =>
    games.map((game) => {
      const spot = { row, game, games: games.length };
      return (
        <td>
          <Cell
            class="game"
            path={[...at, 'scores', game]}
            label={`${who}, game ${game + 1}`}
            inputMode="numeric"
            text={markOf(series.scores?.[game], league.rules.variant)}
            onEnter={(text) =>
              change((draft) =>
                /^s$/i.test(text) && draft.lineup ? substitute(draft, spot) : enterGame(draft, spot, text),
              )
            }
          />
        </td>
      );
    });

  function placeRows(place: Place, row: number): VNode {
    const at = [...path, 'lineup', row];
    const who = place.name ?? `${side.team}, row ${row + 1}`;
    const result = recap?.lineup[row];
    const isVacant = place.scores.includes('vacant');
    return (
      <>
        <tr>
          <td>
            <Cell
              class={place.name || isVacant ? 'name' : 'name wanted'}
              path={[...at, 'name']}
              label={`${side.team}, bowler ${row + 1}`}
              list={NAMES}
              placeholder={isVacant ? 'Vacant' : 'Name'}
              onEnter={(name) => change((draft) => enterName(draft.lineup?.[row] as Draft<Place>, name))}
            />
          </td>
          {(['average', 'handicap'] as const).map((figure) => (
            <td>
              <Cell
                class="worked"
                path={[...at, figure]}
                label={`${who}, ${figure}`}
                placeholder={`${result?.[figure] ?? ''}`}
              />
            </td>
          ))}
          {gameCells(place, who, at, row)}
          <td>{result?.scratch || ''}</td>
        </tr>
        <ProblemRow path={at} columns={games.length + 4} />
      </>
    );
  }

  const sumRow = (title: string, each: SeriesResult['gamePoints'] = [], all?: number | null): VNode => (
    <tr>
      <th scope="row" colSpan={3}>
        {title}
      </th>
      {games.map((game) => (
        <td>{each[game]}</td>
      ))}
      <td>{all}</td>
    </tr>
  );

  return (
    <div class="grid">
      <table aria-label={`Scores of ${side.team}`}>
        <thead>
          <tr>
            {['Bowler', 'Avg', 'Hcp', ...games.map((game) => `G${game + 1}`), 'Series'].map((title) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {side.lineup?.map(placeRows)}
          {side.scores && (
            <tr>
              <th scope="row" colSpan={2}>
                The team
              </th>
              <td>
                <Cell path={[...path, 'handicap']} label={`${side.team}, handicap`} />
              </td>
              {gameCells(side, side.team, path)}
              <td>{recap?.scratch}</td>
            </tr>
          )}
        </tbody>
        <tfoot>
          {recap?.targets && sumRow('Scratch needed', recap.targets)}
          {recap?.targets
            ? sumRow('Scratch', recap.scores, recap.scratch)
            : sumRow('Total', recap?.games, recap?.total)}
          {sumRow(`Points: ${recap?.points ?? '–'}`, recap?.gamePoints, recap?.seriesPoints)}
        </tfoot>
      </table>
      <Problems path={path} depth={2} />
      {recap?.forfeited.includes(true) && !side.forfeit && (
        <p class="aside">With too few bowlers, the team forfeits a game. Rules has the legal line-up.</p>
      )}
      {!(side.lineup || side.scores || side.forfeit) && (
        <Button onClick={() => change((draft) => setForfeit(league, draft, false))}>Add the line-up</Button>
      )}
      {isShort && (
        <Button onClick={() => change((draft) => draft.lineup?.push(castDraft(vacancy(games.length))))}>
          Add a vacancy
        </Button>
      )}
    </div>
  );
}
