import './players.css';
import {
  legalMoves,
  type Move,
  newGame,
  play,
  type SeriesStatus,
  type Status,
  seriesStatus,
  status,
  VARIANTS,
  type Variant,
} from '@games/pick15';
import type { Analysis } from '@games/pick15/bots';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SaveNotice } from '../saves/notice';
import { Button } from '../ui/button';
import { Checkbox, Select } from '../ui/fields';
import { Figures } from '../ui/figures';
import { capitalize, percent } from '../ui/words';
import { useAnswer } from '../workers/use-answer';
import { Board } from './board';
import { celebrate } from './celebrate';
import { Guide } from './guide';
import HintsWorker from './hints.worker?worker';
import { ROBOTS, usePick15Save } from './save';
import { Tray } from './tray';
import { useRobot } from './use-robot';

function promptFor({ winner, toMove, lines }: Status, series: SeriesStatus, robotUp: boolean): string {
  if (toMove) return robotUp ? 'The robot is thinking…' : `${capitalize(toMove)} to move`;
  if (!winner) return 'A draw: nobody made 15';
  const sums = lines.map(({ numbers }) => `${numbers.join(' + ')} = 15`).join(' and ');
  return `${capitalize(winner)} ${series.over ? 'takes the series!' : 'wins:'} ${sums}`;
}

function lastMoveIn({ moves, board }: Status): string {
  const move = moves.at(-1);
  if (!move) return '';
  const { cell, number } = move;
  return `${board[cell]?.owner} played ${number} in row ${Math.floor(cell / 3) + 1}, column ${(cell % 3) + 1}. `;
}

export function Pick15(): VNode {
  const { state, trouble, update } = usePick15Save();
  const { earlier, game, robot, hints, alternate } = state;
  const [picked, setPicked] = useState<number>();
  const now = status(game);
  const series = seriesStatus([...earlier, game]);
  const robotUp = robot !== 'off' && now.toMove === 'blue';
  const moves = robotUp ? [] : legalMoves(game);
  const writes = now.variant !== 'classic';
  const number = (moves.find((move) => move.number === picked) ?? moves[0])?.number;
  const robotFailed = useRobot(game, robotUp ? robot : 'off', move);
  const advice = useAnswer<Analysis[]>(HintsWorker, hints && moves.length ? game : null);

  function move(chosen: Move): void {
    const next = play(game, chosen);
    const { winner } = status(next);
    update({ game: next });
    if (winner) celebrate(winner, seriesStatus([...earlier, next]).over);
  }

  function reset(variant: Variant, keepTally = !series.over): void {
    const games = keepTally ? [...earlier, game].filter((each) => status(each).over) : [];
    const first = seriesStatus(games, { alternate }).nextFirst ?? undefined;
    update({ earlier: games, game: newGame({ variant, first }) });
  }

  return (
    <>
      <SaveNotice trouble={trouble} />
      <div class="play-area">
        <div class="pick15 table stack" data-player={now.toMove ?? now.winner}>
          <Figures
            figures={[
              { name: 'Red', value: series.wins.red, note: percent(series.shares.red ?? 0) },
              { name: 'Draws', value: series.draws },
              { name: 'Blue', value: series.wins.blue, note: percent(series.shares.blue ?? 0) },
            ]}
          />
          <p class={series.over ? 'prompt champion' : 'prompt'} role="status">
            <span class="spoken">{lastMoveIn(now)}</span>
            {series.over && <span aria-hidden="true">🏆 </span>}
            <span>{promptFor(now, series, robotUp)}</span>
          </p>
          {(robotFailed || advice.failed) && (
            <p class="notice" role="alert">
              The robot could not start. Reload the page to try again.
            </p>
          )}
          {writes && <Tray moves={moves} hints={advice.answer} picked={number} onPick={setPicked} />}
          <Board
            status={now}
            moves={moves.filter((each) => !writes || each.number === number)}
            hints={advice.answer}
            onMove={move}
          />
          <div class="row">
            <Button class={now.over ? 'button primary' : 'button'} onClick={() => reset(now.variant)}>
              {series.over ? 'New series' : 'Reset'}
            </Button>
            <Button onClick={() => update({ robot: ROBOTS[ROBOTS.indexOf(robot) + 1] ?? 'off' })}>
              <span aria-hidden="true">🤖 </span>
              Robot: {robot}
            </Button>
          </div>
        </div>
        <div class="stack">
          <section class="card stack">
            <h2>Options</h2>
            <div class="row">
              <Select label="Variant" value={now.variant} options={VARIANTS} onChange={reset} />
              <Checkbox label="Hints" value={hints} onChange={(hints) => update({ hints })} />
              <Checkbox
                label="Take turns to start"
                value={alternate}
                onChange={(alternate) => update({ alternate })}
              />
              <Button onClick={() => reset(now.variant, false)}>Clear tally</Button>
            </div>
          </section>
          <Guide variant={now.variant} />
        </div>
      </div>
    </>
  );
}
