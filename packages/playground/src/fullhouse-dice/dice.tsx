import './dice.css';
import type { Status } from '@games/fullhouse-dice';
import type { VNode } from 'preact';
import { Button } from '../ui/button';

// The pips of each face, as places in a square of nine.
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

function Pips({ face }: { face: number }): VNode {
  return (
    <svg viewBox="-0.9 -0.9 3.8 3.8" aria-hidden="true">
      {[...(PIPS[face] ?? '')].map(Number).map((at) => (
        <circle key={at} cx={at % 3} cy={Math.floor(at / 3)} r={0.36} />
      ))}
    </svg>
  );
}

interface Props {
  dice: Status['dice'];
  /** Whether they tumble in. The opening roll lies still, so a loading page has nothing to animate. */
  thrown: boolean;
  chosen: number | undefined;
  onChoose(die: number): void;
}

export function Dice({ dice, thrown, chosen, onChoose }: Props): VNode {
  return (
    <fieldset class="dice" aria-label="Dice" data-thrown={thrown || undefined}>
      {dice.map(({ value, used }, die) => (
        <Button key={die} class="die" off={used} aria-pressed={die === chosen} onClick={() => onChoose(die)}>
          <span class="piece">
            <Pips face={value} />
          </span>
          <span class="spoken">Die </span>
          {value}
          {used ? ' used' : die === chosen && ' chosen'}
        </Button>
      ))}
    </fieldset>
  );
}
