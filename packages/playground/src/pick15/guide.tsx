import type { Variant } from '@games/pick15';
import type { VNode } from 'preact';

const RULES: Record<Variant, string> = {
  classic:
    'Take turns to claim a tile. You win by holding exactly three that add up to 15. The board is a magic square, so those three always lie in a line: this is tic-tac-toe in disguise.',
  numerical:
    "In Ron Graham's game the starter has the odd numbers and the other player the even ones. Choose a number, then a cell. Complete a line of three that adds up to 15 and you win, whoever wrote the other two.",
  free: 'Choose any unused number, then a cell. Complete a line of three that adds up to 15 and you win, whoever wrote the other two.',
};

export function Guide({ variant }: { variant: Variant }): VNode {
  return (
    <section class="card stack">
      <h2>How to play</h2>
      <p>{RULES[variant]}</p>
      <p>
        With perfect play, classic is a draw. In numerical and free the starter can force a win, so take turns
        to start.
      </p>
      <p>The first to win three games takes the series.</p>
      <p class="aside">
        The robot plays blue. <b>Random</b> plays anything, <b>smart</b> wins and blocks but falls for a fork,
        and <b>perfect</b> never errs. A <b>mixed</b> robot, from the slider, is part random and part smart.
      </p>
      <p class="aside">
        A hint says how the game ends if both sides are perfect from there, and in how many moves by the two
        of them.
      </p>
    </section>
  );
}
