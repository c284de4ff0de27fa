import './layout.css';
import { type Cell, type Move, moveError, type Status, status } from '@games/fullhouse-dice';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SaveNotice } from '../saves/notice';
import { Button } from '../ui/button';
import { cheer } from '../ui/confetti';
import { Checkbox, Select } from '../ui/fields';
import { Figures } from '../ui/figures';
import { useAnswer } from '../workers/use-answer';
import { type Deal, dailyDeal, newDeal, playOn, today } from './deal';
import { Dice } from './dice';
import ExpertWorker from './expert.worker?worker';
import { Grid } from './grid';
import { Guide } from './guide';
import HintWorker from './hint.worker?worker';
import { PointsTable } from './points-table';
import { MODES, useDiceSave } from './save';

function promptFor({ over, score, dice }: Status, die: number | undefined): string {
  if (over) return `Final score: ${score.total}`;
  if (die !== undefined) return `Choose a cell for the ${dice[die]?.value}.`;
  return `You rolled ${dice.map(({ value }) => value).join(' and ')}. Choose a die.`;
}

function adviceFor({ dice }: Status, hint: Move | undefined): string {
  if (!hint) return 'Looking for a hint…';
  if (hint.type !== 'place') return 'Hint: skip.';
  return `Hint: the ${dice[hint.die]?.value} in row ${hint.row + 1}, column ${hint.column + 1}.`;
}

export function FullHouseDice(): VNode {
  const { state, trouble, update } = useDiceSave();
  const { mode, hints } = state;
  const deal = state[mode];
  const now = status(deal.game);
  // A choice or a refusal belongs to one position, and lapses with it.
  const [hand, setHand] = useState<{ deal: Deal; die?: number; refusal?: string }>();
  const held = hand?.deal === deal ? hand : undefined;
  const lastDie = now.dice.some(({ used }) => used);
  const die = lastDie ? now.dice.findIndex(({ used }) => !used) : held?.die;
  const hint = useAnswer<Move>(HintWorker, hints && !now.over ? deal.game : null);
  const expert = useAnswer<number>(ExpertWorker, now.over ? deal : null);

  function move(chosen: Move): void {
    const next = playOn(deal, chosen);
    update({ [mode]: next });
    if (status(next.game).over) cheer();
  }

  function place(cell: Cell): void {
    const placement: Move | undefined = die === undefined ? undefined : { type: 'place', die, ...cell };
    const refusal = placement ? moveError(deal.game, placement)?.message : 'Choose a die first';
    if (placement && !refusal) move(placement);
    else if (!now.over) setHand({ deal, die, refusal: `${refusal}.` });
  }

  function remark(): string | undefined {
    if (hint.failed || expert.failed) return 'The expert could not start. Reload the page to try again.';
    if (!now.over) return hints ? adviceFor(now, hint.answer) : undefined;
    if (expert.answer === undefined) return 'The expert is playing the same dice…';
    return `The expert scores ${expert.answer} on the same dice.`;
  }

  const restart = (): void => update({ [mode]: mode === 'daily' ? newDeal(today()) : newDeal() });
  const outdated = mode === 'daily' && deal.seed !== today();

  return (
    <>
      <SaveNotice trouble={trouble} />
      <div class="play-area">
        <div class="dice-table table">
          <Figures
            figures={[
              { name: 'Round', value: now.round, note: `of ${now.rounds}` },
              { name: 'Total', value: now.score.total },
            ]}
          />
          <div class="hand">
            <Dice
              key={`${deal.seed} ${now.round}`}
              dice={now.dice}
              thrown={now.round > 1}
              chosen={die}
              onChoose={(die) => setHand({ deal, die })}
            />
            <Button
              class={now.over ? 'button primary' : 'button'}
              onClick={now.over ? restart : () => move({ type: 'pass' })}
            >
              {now.over ? 'Play again' : lastDie ? 'Skip this die' : 'Skip both'}
            </Button>
          </div>
          <div class="commentary" role="status">
            <p class="spoken">{`Round ${now.round}, total ${now.score.total}.`}</p>
            <p class="prompt">{held?.refusal ?? promptFor(now, die)}</p>
            <p class="remark">{remark()}</p>
          </div>
          <Grid status={now} holding={now.dice[die ?? -1]?.value} hint={hint.answer} onPlace={place} />
          <PointsTable />
        </div>
        <div class="stack">
          <section class="card stack">
            <h2>Options</h2>
            <div class="row">
              <Select
                label="Game"
                value={mode}
                options={MODES}
                onChange={(mode) => update({ mode, daily: dailyDeal(state.daily) })}
              />
              <Checkbox label="Hints" value={hints} onChange={(hints) => update({ hints })} />
              <Button onClick={restart}>{outdated ? "Play today's dice" : 'Start over'}</Button>
            </div>
            <p class="aside">
              {mode === 'daily'
                ? `These are the dice of ${deal.seed}, the same for everyone.`
                : 'The daily game gives everyone the same dice.'}
            </p>
          </section>
          <Guide />
        </div>
      </div>
    </>
  );
}
