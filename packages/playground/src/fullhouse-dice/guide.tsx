import type { VNode } from 'preact';

export function Guide(): VNode {
  return (
    <section class="card stack">
      <h2>Rules</h2>
      <p>
        In each of 13 rounds, write two dice into empty cells. They may not share a row or a column. To skip
        one die, place the other first. A die with no cell left is lost.
      </p>
      <p>
        Every row and column scores its best combination, plus one pair made of other dice. A straight is
        faces that follow one another, such as 2, 3 and 4. They may lie in any order, with gaps between, but
        do not wrap from 6 to 1.
      </p>
      <p class="aside">On a keyboard, the arrow keys move around the grid and its scores.</p>
      <p class="aside">Full House Dice was designed by Robin David.</p>
    </section>
  );
}
