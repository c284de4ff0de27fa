import './pin-deck.css';
import { type Roll, score, standingPins } from '@games/bowling';
import type { Ref, VNode } from 'preact';
import { useImperativeHandle, useState } from 'preact/hooks';
import { Button } from '../ui/button';
import type { Line } from './line';

interface Props {
  line: Line;
  closed: boolean;
  /** Receives the ball that is tapped but not yet entered. */
  tapped: Ref<Roll | null>;
  onRoll(roll: Roll): void;
}

export function PinDeck({ line, closed, tapped, onRoll }: Props): VNode {
  const { rolls, variant } = line;
  const rack = standingPins([], { variant }) ?? [];
  const stood = closed ? null : standingPins(rolls, { variant });
  // Taps belong to one ball, and lapse when the line changes.
  const [taps, setTaps] = useState({ line, down: [] as number[] });
  const down = taps.line === line ? taps.down : [];
  const setDown = (pins: number[]): void => setTaps({ line, down: pins });
  const standing = stood?.filter((pin) => !down.includes(pin)) ?? [];
  useImperativeHandle(tapped, () => (down.length ? { standing } : null));

  const worthOf = (pin: number): number =>
    score([{ standing: rack.filter((other) => other !== pin) }], { variant });

  return (
    <fieldset class="pin-deck" aria-label="Pin deck">
      <div class="pins" data-rack={rack.length}>
        {rack.map((pin) => (
          <Button
            key={pin}
            class="pin"
            style={{ gridArea: `p${pin}` }}
            off={!stood?.includes(pin)}
            aria-pressed={down.includes(pin)}
            onClick={() =>
              setDown(down.includes(pin) ? down.filter((other) => other !== pin) : [...down, pin])
            }
          >
            <span class="spoken">{worthOf(pin) > 1 ? `Pin ${pin}, worth ` : 'Pin '}</span>
            {worthOf(pin) > 1 ? worthOf(pin) : pin}
            <span class="spoken"> down</span>
          </Button>
        ))}
      </div>
      <div class="stack">
        <p class="aside">
          {stood || closed ? 'Or tap the pins that fell.' : 'Finish this rack on the keypad.'}
        </p>
        <Button off={!stood} onClick={() => setDown(standing.length ? (stood ?? []) : [])}>
          {stood && !standing.length ? 'All up' : 'All down'}
        </Button>
        {/* Off until a pin is down, so that a double click does not bowl a miss after the ball. */}
        <Button class="button primary" off={!down.length} onClick={() => onRoll({ standing })}>
          Enter {down.reduce((sum, pin) => sum + worthOf(pin), 0) || ''}
        </Button>
      </div>
    </fieldset>
  );
}
