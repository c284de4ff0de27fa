import './ball-entry.css';
import { legalRolls, parseRoll, type Roll } from '@games/bowling';
import type { ComponentChildren, Ref, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Key, Keypad } from './keypad';
import { type Line, markOf } from './line';
import { objectionTo } from './objection';
import { PinDeck } from './pin-deck';
import { useTyping } from './use-typing';

interface Props {
  line: Line;
  /** Whether no more balls are wanted. */
  closed: boolean;
  prompt: ComponentChildren;
  remark?: string | undefined;
  tapped?: Ref<Roll | null>;
  onRoll(roll: Roll): void;
  onUndo: (() => void) | undefined;
}

/** The three ways to enter a ball: the keypad, the keyboard and the pin deck. */
export function BallEntry({ line, closed, prompt, remark, tapped = null, onRoll, onUndo }: Props): VNode {
  const root = useRef<HTMLDivElement>(null);
  const [typo, setTypo] = useState<{ line: Line; refusal: string | undefined }>();
  const { rolls, variant } = line;
  const legal = closed ? [] : legalRolls(rolls, { variant });
  const keys = legalRolls([], { variant }).map(
    (roll): Key => ({ roll, mark: legal.includes(roll) ? markOf(line, roll) : undefined }),
  );

  function onBall(text: string): void {
    if (!closed) setTypo({ line, refusal: objectionTo(() => onRoll(parseRoll(text, rolls, { variant }))) });
  }

  const waiting = useTyping({
    root,
    counts: keys.map(({ roll }) => `${roll}`),
    legal: legal.map(String),
    onBall,
    onUndo,
  });
  const refusal = typo?.line === line ? typo.refusal : undefined;
  return (
    <div class="ball-entry" ref={root}>
      <div class="stack">
        <p class="prompt" role="status">
          {prompt}
        </p>
        <Keypad keys={keys} onRoll={onRoll} />
        <p class="remark" aria-live="polite">
          {waiting && !closed ? `Typed ${waiting}…` : (refusal ?? remark)}
        </p>
      </div>
      <PinDeck line={line} closed={closed} tapped={tapped} onRoll={onRoll} />
    </div>
  );
}
