// What a source says twice: a row, or a table that is given again.
import { groupBy } from '@games/core';
import { sum } from '../lists';
import type { Notes } from '../report';
import type { Entry } from './entry';
import { VACANCY } from './names';

/** The rows below a header or a heading, and those of them that have scores, by night. */
interface Block {
  readonly scored: readonly Entry[];
  readonly nights: ReadonlyMap<unknown, readonly Entry[]>;
}

function scoresIn({ slots }: Entry): number {
  return slots.filter(({ total }) => total).length;
}

function keyOf({ name, slots, night }: Entry): string {
  return `${name}|${night}|${slots.map(({ total }) => total)}`;
}

function blockOf(rows: readonly Entry[]): Block {
  const scored = rows.filter(scoresIn);
  return { scored, nights: groupBy(scored, ({ night }) => night) };
}

/** A row may be typed twice, but a bowler may also have two sessions in a day. */
export function doubtTwins(entries: readonly Entry[], notes: Notes): void {
  const isTelling = (row: Entry): unknown =>
    row.night && scoresIn(row) > (row.details.gameNumber ? 0 : 2) && !VACANCY.test(row.name ?? '');
  const doubt = 'A row has the same bowler, night and scores as an earlier one, and both are counted';
  for (const [, twin] of groupBy(
    entries.filter(isTelling),
    (row) => keyOf(row) + row.details.gameNumber,
  ).values())
    if (twin) notes.at(twin.place).warn(doubt);
}

/** Whether the rows that two blocks share are most of what one of them has for the nights of both. */
function areCopies(shared: readonly Entry[], block: Block, earlier: Block, notes: Notes): boolean {
  const [short, long] = [block, earlier].sort((a, b) => a.scored.length - b.scored.length) as [Block, Block];
  const sizes = [...short.nights].map(([night, { length }]) =>
    Math.min(length, long.nights.get(night)?.length ?? 0),
  );
  const [first, second] = shared;
  if (!first || shared.length <= sum(sizes) / 2) return false;
  // A single score comes again by chance, unless it has a date or comes in a run.
  const textOf = ({ scored }: Block): string => `${scored.map(keyOf)}`;
  const isCopy =
    shared.some((row) => scoresIn(row) > 1) ||
    (first.details.date && (second || first.place.sheet !== earlier.scored[0]?.place.sheet)) ||
    (second && (shared.length > long.scored.length / 2 || textOf(long).includes(textOf(short))));
  if (isCopy && shared.length < sum(sizes))
    notes
      .at(first.place)
      .warn('A table repeats earlier games but differs in some rows, which are counted twice');
  return !!isCopy;
}

/** Leaves out the rows of a block that repeats an earlier one, as a ranking or a second export does. */
export function withoutRepeats(blocks: readonly (readonly Entry[])[], notes: Notes): Entry[] {
  if (blocks.length < 2) return blocks.flat();
  const seen = new Map<string, { earlier: Block; times: number }>();
  return blocks.flatMap((rows) => {
    const repeats = [...groupBy(rows, keyOf)].flatMap(([key, alike]) =>
      alike.slice(0, seen.get(key)?.times ?? 0),
    );
    const block = blockOf(rows);
    const byBlock = [...groupBy(repeats, (row) => seen.get(keyOf(row))?.earlier as Block)];
    const copies = new Set(
      byBlock.flatMap(([earlier, own]) =>
        areCopies(own.filter(scoresIn), block, earlier, notes) ? own : [],
      ),
    );
    for (const { place } of copies) {
      notes.at(place).skip('Repeats an earlier row');
      notes.warn('A table repeats earlier games, which are counted once');
    }
    const kept = rows.filter((row) => !copies.has(row));
    const earlier = blockOf(kept);
    for (const [key, { length }] of groupBy(kept, keyOf)) seen.set(key, { earlier, times: length });
    return kept;
  });
}
