import './players.css';
import {
  type Game,
  history,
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
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SaveNotice } from '../saves/notice';
import { Button, UndoButton } from '../ui/button';
import { Checkbox, Select } from '../ui/fields';
import { Figures } from '../ui/figures';
import { newSeed } from '../ui/seed';
import { capitalize, percent } from '../ui/words';
import { Board } from './board';
import { celebrate } from './celebrate';
import { Difficulty } from './difficulty';
import { GameReview } from './game-review';
import { Guide } from './guide';
import { nameOf, nextRobot } from './robots';
import { usePick15Save } from './save';
import { Tray } from './tray';
import { useBots } from './use-bots';
import { useRobot } from './use-robot';
import { placeOf } from './words';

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
  return `${board[cell]?.owner} played ${number} in ${placeOf(cell)}. `;
}

function gameAfter(earlier: Game[], variant: Variant, alternate: boolean): Game {
  return newGame({ variant, first: seriesStatus(earlier, { alternate }).nextFirst ?? undefined });
}

function numbersIn(game: Game): number[] {
  return legalMoves(game).map(({ number }) => number);
}

/** The numbers that the next player may get, so that one can be chosen while the robot thinks. */
function numbersAfterReply(game: Game): number[] {
  return legalMoves(game).flatMap((reply) => numbersIn(play(game, reply)));
}

export function Pick15(): VNode {
  const { state, trouble, update, step, undo } = usePick15Save();
  const { earlier, game, robot, hints, alternate } = state;
  const [picked, setPicked] = useState<number>();
  const now = status(game);
  const series = seriesStatus([...earlier, game]);
  const robotUp = robot !== 'off' && now.toMove === 'blue';
  const moves = robotUp ? [] : legalMoves(game);
  const writes = now.variant !== 'classic';
  const numbers = robotUp ? numbersAfterReply(game) : numbersIn(game);
  const number = numbers.find((each) => each === picked) ?? numbers.toSorted()[0];
  // The robot's reply is no step of its own: Undo takes it back with the move before it.
  const robotFailed = useRobot(state, robotUp, (chosen) => update({ game: after(chosen) }));
  const advice = useBots('analyze', hints && moves.length ? game : null);
  const review = useBots('review', now.over ? game : null);

  function after(chosen: Move): Game {
    const next = play(game, chosen);
    const { winner } = status(next);
    if (winner) celebrate(winner, seriesStatus([...earlier, next]).over);
    return next;
  }

  function reset(variant: Variant, keepTally = !series.over): void {
    const games = keepTally ? [...earlier, game].filter((each) => status(each).over) : [];
    step({ earlier: games, game: gameAfter(games, variant, alternate) });
  }

  function setAlternate(alternate: boolean): void {
    update({ alternate, game: history(game).length ? game : gameAfter(earlier, now.variant, alternate) });
  }

  return (
    <>
      <SaveNotice trouble={trouble} />
      <div class="play-area">
        <div class="pick15 table stack" data-player={now.toMove ?? now.winner}>
          {/* At the top, where no change of variant or of prompt moves them. */}
          <div class="controls">
            <Button class={now.over ? 'button primary' : 'button'} onClick={() => reset(now.variant)}>
              {series.over ? 'New series' : 'Reset'}
            </Button>
            <UndoButton undo={undo} />
            <Button onClick={() => update(nextRobot(state))}>
              <span aria-hidden="true">🤖 </span>
              Robot: {nameOf(state)}
            </Button>
          </div>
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
          {writes && <Tray numbers={numbers} hints={advice.answer} picked={number} onPick={setPicked} />}
          <Board
            status={now}
            moves={moves.filter((each) => !writes || each.number === number)}
            hints={advice.answer}
            onMove={(chosen) => step({ game: after(chosen), seed: newSeed() })}
          />
        </div>
        <div class="stack">
          <section class="card stack">
            <h2>Options</h2>
            <Difficulty value={state} onChange={update} />
            <div class="row">
              <Select label="Variant" value={now.variant} options={VARIANTS} onChange={reset} />
              <Checkbox label="Hints" value={hints} onChange={(hints) => update({ hints })} />
              <Checkbox label="Take turns to start" value={alternate} onChange={setAlternate} />
              <Button onClick={() => reset(now.variant, false)}>Clear tally</Button>
            </div>
          </section>
          {review.answer && <GameReview game={game} reviewed={review.answer} />}
          <Guide variant={now.variant} />
        </div>
      </div>
    </>
  );
}
