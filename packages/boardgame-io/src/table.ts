import { isFields, type Refusal } from '@games/core';

/** The server's `G`. Its records go by player ID. */
export interface Table {
  /** The game as JSON text, so that the rules are never handed one of Immer's drafts. */
  readonly save: string;
  /** For everyone who has sent a move: why their latest was refused. */
  readonly refusals: Readonly<Record<string, Refusal | null>>;
  /** For everyone who may move: the ID of the state in which that turn began. */
  readonly turnBegan?: Readonly<Record<string, number>>;
  /** The seats whose latest move was made by someone who has since left. */
  readonly inherited?: readonly string[];
  /** Set where one client with no server plays every seat. */
  readonly hotSeat?: true;
  /** Its seats must be joined. A stored match may lack this, if a client made it by opening its ID. */
  readonly lobby?: true;
}

export function resigns(move: unknown): boolean {
  return isFields(move) && move.resign === true;
}

export function answer(table: Table, playerID: string, refusal: Refusal | undefined): Table {
  return { ...table, refusals: { ...table.refusals, [playerID]: refusal ?? null } };
}

/** The table with nothing of the last holders of these seats left to see. It is the same one if there was nothing. */
export function vacate(table: Table, playerIDs: readonly string[]): Table {
  const { refusals, inherited = [] } = table;
  const used = playerIDs.filter((id) => id in refusals);
  if (used.length === 0) return table;
  return {
    ...table,
    refusals: Object.fromEntries(Object.entries(refusals).filter(([id]) => !used.includes(id))),
    inherited: [...new Set([...inherited, ...used])],
  };
}
