import type { VNode } from 'preact';

export function Guide(): VNode {
  return (
    <section class="card stack">
      <h2>How to play</h2>
      <p>
        Choose a weapon, change your mind if you like, and press Fight. The winner of a round gains a point,
        and the higher score after five rounds takes the match.
      </p>
      <p>
        The random robot cannot be outguessed. The adaptive one looks for habits in your recent matches, but
        never sees the weapon you are holding.
      </p>
      <h2>Where it comes from</h2>
      <p>
        Sam Kass and Karen Bryla invented the game by adding the lizard and Spock to rock paper scissors. Each
        weapon beats two others, and one round in five is drawn instead of one in three.
      </p>
    </section>
  );
}
