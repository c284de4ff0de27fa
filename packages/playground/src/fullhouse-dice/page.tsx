import './layout.css';
import { type Cell, type Move, moveError, status } from '@games/fullhouse-dice';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { SaveNotice } from '../saves/notice';
import { Button, UndoButton } from '../ui/button';
import { cheer } from '../ui/confetti';
import { useDay } from '../ui/days';
import { Checkbox, Select } from '../ui/fields';
import { Figures } from '../ui/figures';
import { ENDS_PLAY } from '../ui/presses';
import { type Deal, dailyDeal, newDeal, playOn } from './deal';
import { Dice } from './dice';
import { GameReview } from './game-review';
import { Grid } from './grid';
import { Guide } from './guide';
import { PointsTable } from './points-table';
import { MODES, useDiceSave } from './save';
import { useBots } from './use-bots';
import { useDailyRecord } from './use-daily-record';
import { leftOver, promptFor, tell } from './words';

export function FullHouseDice(): VNode {
  const { state, trouble, update, step, undo } = useDiceSave();
  const { mode } = state;
  const today = useDay();
  const daily = useMemo(() => dailyDeal(state.daily, today), [state.daily, today]);
  const deal = mode === 'daily' ? daily : state.casual;
  const hintsFor = mode === 'daily' ? daily.seed : mode;
  const hints = state.hints && state.hintsFor === hintsFor;
  const now = status(deal.game);
  // A choice or a refusal belongs to one position, and lapses with it.
  const [hand, setHand] = useState<{ deal: Deal; die?: number; refusal?: string }>();
  const held = hand?.deal === deal ? hand : undefined;
  const lastDie = now.dice.some(({ used }) => used);
  const die = lastDie ? now.dice.findIndex(({ used }) => !used) : held?.die;
  const hint = useBots('hint', hints && !now.over ? deal.game : null);
  const expert = useBots('expertScore', now.over ? deal : null);
  const review = useBots('review', now.over ? deal.game : null);
  const record = useDailyRecord(daily, mode === 'daily' && hint.answer !== undefined);

  function move(chosen: Move): void {
    const next = playOn(deal, chosen);
    step({ [mode]: mode === 'daily' ? record.note(next) : next });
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
    if (now.over) {
      if (expert.answer === undefined) return 'The expert is playing the same dice…';
      return `The expert scores ${expert.answer} on the same dice.`;
    }
    if (!hints) return undefined;
    return hint.answer ? `Hint: ${tell(now, hint.answer)}.` : 'Looking for a hint…';
  }

  const restart = (): boolean => step({ [mode]: mode === 'daily' ? newDeal(today) : newDeal() });
  const outdated = mode === 'daily' && deal.seed !== today;

  return (
    <>
      <SaveNotice trouble={trouble ?? record.trouble} />
      <div class="play-area">
        <div class="dice-table table">
          {mode === 'daily' && (
            <p class="day" data-outdated={outdated || undefined}>
              {outdated ? `Not today's: the dice of ${deal.seed}` : "Today's dice"}
              {record.unaided !== null && `. Unaided: ${record.unaided}`}
            </p>
          )}
          <Figures
            figures={[
              { name: 'Round', value: now.round, note: `of ${now.rounds}` },
              { name: 'Total', value: now.score.total },
            ]}
          />
          <div class="hand">
            {now.over ? (
              // Its key keeps it from taking over the Skip button, and the focus with it.
              <Button key="again" class="button primary" onClick={restart}>
                {outdated ? "Today's dice" : 'Play again'}
              </Button>
            ) : (
              <Dice
                key={`${deal.seed} ${now.round}`}
                dice={now.dice}
                thrown={now.round > 1}
                chosen={die}
                onChoose={(die) => setHand({ deal, die })}
              />
            )}
            <Button {...ENDS_PLAY} off={now.over} onClick={() => move({ type: 'pass' })}>
              {lastDie ? 'Skip this die' : 'Skip both'}
            </Button>
            <UndoButton undo={undo} />
          </div>
          <div class="commentary" role="status">
            <p class="spoken">{`Round ${now.round}, total ${now.score.total}.`}</p>
            <p class="prompt">{held?.refusal ?? promptFor(now, die, deal.aids)}</p>
            <p class="remark">{!held?.refusal && [leftOver(now), remark()].join(' ').trim()}</p>
          </div>
          <Grid status={now} holding={now.dice[die ?? -1]?.value} hint={hint.answer} onPlace={place} />
          <PointsTable />
        </div>
        <div class="stack">
          <section class="card stack">
            <h2>Options</h2>
            <div class="row">
              {/* A step, so that Undo never changes the game that is out of sight. */}
              <Select label="Game" value={mode} options={MODES} onChange={(mode) => step({ mode })} />
              <Checkbox label="Hints" value={hints} onChange={(hints) => update({ hints, hintsFor })} />
              <Button {...ENDS_PLAY} onClick={restart}>
                {outdated ? "Play today's dice" : 'Start over'}
              </Button>
            </div>
            <p class="aside">
              {mode === 'daily'
                ? `These are the dice of ${deal.seed}, the same for everyone. Your first score is kept as unaided, unless you use hints or go back to an earlier round.`
                : 'The daily game gives everyone the same dice.'}
            </p>
          </section>
          {review.answer && <GameReview game={deal.game} reviewed={review.answer} />}
          <Guide />
        </div>
      </div>
    </>
  );
}
