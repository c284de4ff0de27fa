import './ball-entry.css';
import { legalRolls, type Roll } from '@games/bowling';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../ui/button';
import { type Key, Keypad } from './keypad';
import { type Line, markOf } from './line';
import { PinDeck } from './pin-deck';
import { useTyping } from './use-typing';

interface Props {
  line: Line;
  /** Whether no more balls are wanted. */
  closed: boolean;
  prompt: string;
  onRoll(roll: Roll): void;
  onUndo: (() => void) | undefined;
}

/** The three ways to enter a ball: the keypad, the keyboard and the pin deck. */
export function BallEntry({ line, closed, prompt, onRoll, onUndo }: Props): VNode {
  const root = useRef<HTMLDivElement>(null);
  const { rolls, variant } = line;
  const legal = closed ? [] : legalRolls(rolls, { variant });
  const keys = legalRolls([], { variant }).map(
    (roll): Key => ({ roll, mark: legal.includes(roll) ? markOf(line, roll) : undefined }),
  );
  useTyping(root, keys, onRoll, onUndo);
  return (
    <div class="ball-entry" ref={root}>
      <div class="stack">
        <div class="call">
          <p class="prompt" role="status">
            {prompt}
          </p>
          <Button off={!onUndo} onClick={() => onUndo?.()}>
            Undo
          </Button>
        </div>
        <Keypad keys={keys} onRoll={onRoll} />
      </div>
      <PinDeck line={line} closed={closed} onRoll={onRoll} />
    </div>
  );
}
