import './review.css';
import type { ComponentChildren, VNode } from 'preact';

export interface ReviewRow {
  entry: number;
  when: string;
  played: string;
  /** None if nothing was better. */
  best: string | undefined;
  cost: string;
}

interface Props {
  /** The heading over each row's `when`. */
  turn: string;
  rows: ReviewRow[];
  children: ComponentChildren;
}

/** A finished game's moves, each beside the best one. `children` sum them up. */
export function Review({ turn, rows, children }: Props): VNode {
  return (
    <section class="review card stack">
      <h2>Review</h2>
      <p class="aside">{children}</p>
      {rows.length > 0 && (
        <table>
          <thead>
            <tr>
              {[turn, 'Played', 'Better', 'Cost'].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ entry, when, played, best, cost }) => (
              <tr key={entry}>
                <th scope="row">{when}</th>
                <td>{played}</td>
                <td>{best ?? '–'}</td>
                <td>{cost}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
