import type { Roll } from '@games/bowling';

/** One game as the file gives it. */
export interface Entry {
  name: string;
  /** Throws if the balls are bad, though the name is known. */
  readRolls(): Roll[];
  /** What the file says the game scored. */
  stated?: string | undefined;
}

/** Takes each row of a file; `read` throws if the row is bad. */
export type Visit = (line: number, read: () => Entry) => void;
