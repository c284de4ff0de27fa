/** Some of a row's columns. It has a bit for each, so that a search can walk them without a list. */
export type Columns = number;

export const NO_COLUMNS: Columns = 0;

export function allColumns(size: number): Columns {
  return (1 << size) - 1;
}

export function has(columns: Columns, column: number): boolean {
  return (columns & (1 << column)) !== 0;
}

/** With the column put in if it was out, and out if it was in. */
export function toggled(columns: Columns, column: number): Columns {
  return columns ^ (1 << column);
}

export function firstOf(columns: Columns): number {
  return 31 - Math.clz32(columns & -columns);
}

export function withoutFirst(columns: Columns): Columns {
  return columns & (columns - 1);
}
