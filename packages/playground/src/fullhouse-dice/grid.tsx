import './grid.css';
import { type Cell, type Explanation, explainGrid, type Move, type Status } from '@games/fullhouse-dice';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { count } from '../ui/words';
import { useArrowKeys } from './use-arrow-keys';

interface Line {
  axis: 'row' | 'column';
  index: number;
}

interface Props {
  status: Status;
  /** The face of the chosen die. */
  holding: number | undefined;
  hint: Move | undefined;
  onPlace(cell: Cell): void;
}

export function Grid({ status, holding, hint, onPlace }: Props): VNode {
  const { grid, size, blocked, dice } = status;
  const [shown, setShown] = useState<Line>();
  const stopAt = useArrowKeys();
  const explained = explainGrid(grid);
  const explain = ({ axis, index }: Line): Explanation => explained[`${axis}s`][index] as Explanation;

  function reasonFor(line: Line): string {
    const { points, combinations } = explain(line);
    const parts = combinations.map(({ name }) => name).join(' + ');
    const name = `${line.axis === 'row' ? 'Row' : 'Column'} ${line.index + 1}`;
    return `${name}, ${count(points, 'point')}: ${parts || 'no combination'}`;
  }

  function scoresInShown(cell: Cell): boolean {
    if (!shown || cell[shown.axis] !== shown.index) return false;
    const along = shown.axis === 'row' ? cell.column : cell.row;
    return explain(shown).combinations.some(({ cells }) => cells.includes(along));
  }

  function square(face: number | null, cell: Cell): VNode {
    const { row, column } = cell;
    const isHere = (other: Cell): boolean => other.row === row && other.column === column;
    const kind = face ? 'filled' : blocked.some(isHere) ? 'blocked' : 'empty';
    const hinted = hint?.type === 'place' && isHere(hint) ? dice[hint.die]?.value : undefined;
    return (
      <td key={column} headers={`row-${row} column-${column}`}>
        <Button
          class={face ? 'square piece' : 'square'}
          aria-label={`Row ${row + 1}, column ${column + 1}: ${face ?? kind}`}
          aria-disabled={kind !== 'empty' || status.over || undefined}
          data-kind={kind}
          data-holding={holding}
          data-hint={hinted}
          data-scores={scoresInShown(cell) || undefined}
          onClick={() => onPlace(cell)}
          {...stopAt(cell)}
        >
          {face}
        </Button>
      </td>
    );
  }

  function lineScore(line: Line, cell: Cell): VNode {
    const { points } = explain(line);
    const show = (): void => setShown(line);
    const hide = (): void => setShown(undefined);
    return (
      <th key={cell.column} id={`${line.axis}-${line.index}`} scope={line.axis === 'row' ? 'row' : 'col'}>
        <Button
          class="line-score"
          aria-label={reasonFor(line)}
          data-points={points}
          onClick={show}
          onMouseEnter={show}
          onFocusIn={show}
          onMouseLeave={hide}
          onFocusOut={hide}
          {...stopAt(cell)}
        >
          {points}
        </Button>
      </th>
    );
  }

  return (
    <div class="dice-grid">
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA allows it, and screen readers then pass on the arrow keys */}
      <table role="grid" aria-label="Grid, with each line's score at its end">
        <tbody>
          {grid.map((faces, row) => (
            <tr key={row}>
              {faces.map((face, column) => square(face, { row, column }))}
              {lineScore({ axis: 'row', index: row }, { row, column: size })}
            </tr>
          ))}
          <tr>
            {grid.map((_, column) => lineScore({ axis: 'column', index: column }, { row: size, column }))}
          </tr>
        </tbody>
      </table>
      <p class="reason">{shown ? reasonFor(shown) : "Point at a line's score to see why."}</p>
    </div>
  );
}
