import type { VNode } from 'preact';

const SHEET = `Week,Team,Opponent,Bowler,Game 1,Game 2,Game 3
1,Owls,Pins,Ann,150,162,171
1,Pins,Owls,Bo,141,a,180`;

const ENTRIES = {
  'Each week':
    'Under Scores, add a week. It has the matches, line-ups and handicaps. Type each score and press Enter.',
  'Absent or vacant':
    "Type a or v. It also fills the bowler's later games that are blank. a140 is an absence that counts as 140.",
  Injured:
    'Type i and the score that the game is given, as i173. It counts for the team, and not in the average.',
  'A substitute':
    'Type s in the first game that they bowl, and then their name. In a sheet they have a row of their own.',
  'A bye':
    'With an odd number of teams the schedule has one each week. Type its scores as usual. In a sheet it has no opponent.',
  'A forfeit': 'Tick Forfeit beside the team. In a sheet, write Forfeit as its bowler.',
  'A make-up':
    'Leave the match blank. When you come back to type it, the page asks when it was bowled. To bowl ahead, choose Another day.',
  Corrections:
    'Choose an earlier week and type over any cell. A name that is changed under Teams changes in every week.',
  Files:
    'Open, drop or paste a sheet like this one. A date serves as well as a week, and a lane as well as an opponent.',
};

export function Guide({ isOpen }: { isOpen: boolean }): VNode {
  return (
    <details class="card guide unprinted" open={isOpen}>
      <summary>How to keep a league</summary>
      <dl>
        {Object.entries(ENTRIES).map(([title, text]) => (
          <div>
            <dt>{title}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <pre>
        <code>{SHEET}</code>
      </pre>
    </details>
  );
}
