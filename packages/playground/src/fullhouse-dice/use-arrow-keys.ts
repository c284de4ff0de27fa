import type { Cell } from '@games/fullhouse-dice';
import { useState } from 'preact/hooks';

const STEPS: Record<string, Cell> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

interface Stop {
  tabIndex: number;
  onFocus(): void;
  onKeyDown(event: KeyboardEvent): void;
}

/** Makes a table of buttons one stop for Tab, crossed with the arrow keys. Gives each button's props. */
export function useArrowKeys(): (cell: Cell) => Stop {
  const [current, setCurrent] = useState<Cell>({ row: 0, column: 0 });
  return ({ row, column }) => ({
    tabIndex: row === current.row && column === current.column ? 0 : -1,
    onFocus: () => setCurrent({ row, column }),
    onKeyDown(event): void {
      const step = STEPS[event.key];
      if (!step || event.altKey) return;
      event.preventDefault();
      const table = (event.target as Element).closest('table');
      table?.rows[row + step.row]?.cells[column + step.column]?.querySelector('button')?.focus();
    },
  });
}
