// Self-play for training: the boards of one game, each with the final score it should have expected.
import { type Random, rollDice } from '../src';
import { boardOf, type Entry, usefulCells, write } from '../src/bots/board';
import { estimate, type Outlook } from '../src/bots/estimate';
import type { Model } from '../src/bots/model';
import { meanExpected, type Plan, type Replies, ROLLS, repliesOf } from '../src/bots/plans';

export interface Lesson {
  readonly outlook: Outlook;
  target: number;
}

/** The λ of TD(λ): how much of the next round's error is passed back. */
const TRACE = 0.6;

/** The shares of rounds that stray from the best plan, so that the model also knows what that costs. */
const [RUNNER_UP, ONE_DIE, ANYWHERE] = [0.2, 0.02, 0.01];

export function plansFor(replies: Replies, dice: readonly number[]): Plan[] {
  const [low, high] = [Math.min(...dice), Math.max(...dice)];
  return replies[ROLLS.findIndex((roll) => roll.low === low && roll.high === high)] as Plan[];
}

function stray({ board }: Outlook, plans: Plan[], random: Random): readonly Entry[] | undefined {
  const any = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)] as Item;
  const { entries } = plans[0] as Plan;
  if (random() < RUNNER_UP) return any(plans).entries;
  if (!entries.length) return undefined;
  if (random() < ONE_DIE) return [any(entries)];
  if (random() < ANYWHERE)
    return entries.slice(0, 1).map(({ face }) => ({ face, ...any(usefulCells(board)) }));
  return undefined;
}

export function playGame(model: Model, random: Random): Lesson[] {
  const board = boardOf(model.table);
  const rounds: (Lesson & { error: number; strayed: boolean })[] = [];
  for (let roundsLeft = model.rounds; roundsLeft > 0; roundsLeft--) {
    const copy = { table: board.table, lines: board.lines.slice(), empty: board.empty.slice() };
    const outlook = { model, board: copy, roundsLeft };
    const replies = repliesOf({ model, board, roundsLeft: roundsLeft - 1 });
    // The mean over all rolls, not the one thrown, keeps luck out of the target.
    const target = meanExpected(replies);
    const plans = plansFor(replies, rollDice(random).dice);
    const strayed = stray(outlook, plans, random);
    rounds.push({ outlook, target, error: target - estimate(outlook), strayed: !!strayed });
    write(board, strayed ?? (plans[0] as Plan).entries);
  }
  let later = 0;
  for (const round of rounds.reverse()) {
    const passedBack = round.strayed ? 0 : TRACE * later;
    round.target += passedBack;
    later = round.error + passedBack;
  }
  return rounds;
}
