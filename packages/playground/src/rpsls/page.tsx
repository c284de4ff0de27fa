import './weapons.css';
import { explain, newGame, playRound, type Round, status, type Weapon } from '@games/rpsls';
import { LEVELS } from '@games/rpsls/bots';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SaveNotice } from '../saves/notice';
import { Button } from '../ui/button';
import { cheer } from '../ui/confetti';
import { Select } from '../ui/fields';
import { Figures } from '../ui/figures';
import { capitalize } from '../ui/words';
import { Arena } from './arena';
import { Diagram } from './diagram';
import { EMOJI } from './emoji';
import { Guide } from './guide';
import { ResultDialog } from './result-dialog';
import { MATCHES_REMEMBERED, robotWeapon } from './robot';
import { useRpslsSave } from './save';

function tell({ a, b, winner }: Round): string {
  return `${explain(a, b)}. ${{ a: 'Your point', b: "Robot's point", none: 'No point' }[winner ?? 'none']}.`;
}

export function Rpsls(): VNode {
  const { state, trouble, update } = useRpslsSave();
  const { earlier, game, level } = state;
  const [choice, setChoice] = useState<Weapon | 'missing'>();
  const now = status(game);
  const last = now.rounds.at(-1);
  const weapon = choice === 'missing' ? undefined : choice;

  function fight(): void {
    setChoice(weapon ? undefined : 'missing');
    if (!weapon) return;
    const next = playRound(game, weapon, robotWeapon(state));
    update({ game: next });
    if (status(next).winner === 'a') cheer();
  }

  function reset(): void {
    setChoice(undefined);
    if (last) update({ earlier: [...earlier, game].slice(-MATCHES_REMEMBERED), game: newGame() });
  }

  function prompt(): string {
    if (choice === 'missing') return 'Choose a weapon first!';
    if (choice) return `${capitalize(choice)} it is. Fight, or think again.`;
    return last ? tell(last) : 'Choose your weapon.';
  }

  return (
    <>
      <SaveNotice trouble={trouble} />
      <div class="play-area">
        <div class="table stack">
          <Figures
            figures={[
              { name: 'You', value: now.scores.a },
              { name: 'Rounds left', value: now.remaining ?? '–' },
              { name: 'Robot', value: now.scores.b },
            ]}
          />
          <Arena key={now.rounds.length} round={weapon ? { a: weapon } : last} />
          <p class="prompt verdict" role="status">
            <span class="spoken">{last && !choice && `Round ${now.rounds.length}: `}</span>
            <span>{prompt()}</span>
          </p>
          <fieldset class="weapons" aria-label="Weapon" data-missing={choice === 'missing' || undefined}>
            {now.weapons.map((each) => (
              <Button key={each} class="piece" aria-pressed={each === weapon} onClick={() => setChoice(each)}>
                <span aria-hidden="true">{EMOJI[each]}</span>
                <small>{capitalize(each)}</small>
              </Button>
            ))}
          </fieldset>
          <Button class="button primary fight" off={now.over} onClick={fight}>
            Fight
          </Button>
          <div class="row">
            <Button onClick={reset}>Reset</Button>
            <Select label="Opponent" value={level} options={LEVELS} onChange={(level) => update({ level })} />
          </div>
        </div>
        <Diagram chosen={weapon} />
      </div>
      <Guide />
      {now.over && last && <ResultDialog status={now} lastRound={tell(last)} onClose={reset} />}
    </>
  );
}
