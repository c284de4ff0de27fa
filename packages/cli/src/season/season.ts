import {
  type HandicapOptions,
  handicap,
  type Roll,
  type Scorecard,
  type ScoreOptions,
  type Stats,
  scorecard,
  stats,
} from '@games/bowling';
import { InputError, isBadInput, quote } from '../errors';
import { printable } from '../terminal';
import { cellText } from './cells';
import type { Visit } from './entry';
import { findHeader } from './header';
import { readPlain } from './plain';
import { readTable } from './table';
import { linesOf } from './text';

export interface Bowler {
  name: string;
  average: number | null;
  /** Only under a handicap rule. */
  handicap?: number | null;
  stats: Stats;
  games: { line: number; total: number; over: boolean }[];
}

export interface Season {
  bowlers: Bowler[];
  errors: { line: number; message: string }[];
}

const MAX_NAME_LENGTH = 200;

function readName(text: string): string {
  const name = printable(text.replace(/\s+/g, ' ').trim());
  if (!name) throw new InputError('The name is missing');
  if (name.length > MAX_NAME_LENGTH) throw new InputError('A name can have 200 characters at most');
  return name.normalize();
}

function checkStated(cell: string, { total, frames }: Scorecard): void {
  const stated = cellText(cell, 'The score').replace(/,0+$/, '');
  // An unfinished game's sheet shows the last settled frame.
  const settled = frames.findLast(({ runningTotal }) => runningTotal !== null)?.runningTotal;
  if (stated && Number(stated) !== total && Number(stated) !== settled) {
    const said = /^\d{1,9}$/.test(stated) ? stated : quote(stated);
    throw new InputError(`The file says the score is ${said}, but the balls give ${total}`);
  }
}

/** Scores every row that can be scored, and reports the others. A file that cannot be read at all throws. */
export function readSeason(bytes: Buffer, options: ScoreOptions, rule?: HandicapOptions): Season {
  const byName = new Map<string, Pick<Bowler, 'name' | 'games'> & { slots: Roll[][] }>();
  const errors: Season['errors'] = [];

  const visit: Visit = (line, read) => {
    try {
      const entry = read();
      const name = readName(entry.name);
      const key = name.normalize('NFKC').toLowerCase().replaceAll('’', "'");
      const bowler = byName.get(key) ?? { name, games: [], slots: [] };
      byName.set(key, bowler);
      // A bad game keeps its slot, or every later series would span two nights.
      const slot = bowler.slots.push([]) - 1;
      const rolls = entry.readRolls();
      if (!rolls.length) throw new InputError('The game is missing');
      const card = scorecard(rolls, options);
      bowler.games.push({ line, total: card.total, over: card.over });
      bowler.slots[slot] = rolls;
      if (entry.stated) checkStated(entry.stated, card);
    } catch (error) {
      if (!isBadInput(error)) throw error;
      errors.push({ line, message: printable(error.message) });
    }
  };

  const lines = linesOf(bytes);
  const header = findHeader(lines, options);
  if (header) readTable(lines, header, options, visit);
  else readPlain(lines, options, visit);
  if (!byName.size && !errors.length) throw new InputError('The file has no games');

  const bowlers = [...byName.values()]
    .filter(({ games }) => games.length)
    .map(({ name, games, slots }): Bowler => {
      const figures = stats(slots, options);
      figures.unfinished = games.length - figures.games;
      const { average } = figures;
      return {
        name,
        average,
        ...(rule && { handicap: average === null ? null : handicap(average, rule) }),
        stats: figures,
        games,
      };
    });
  return { bowlers, errors };
}
