// A match's rows as the sides that `standings` takes.
import type { Place, Side } from '@games/bowling/league';
import { show } from '@games/core';
import { defined, distinct } from '../lists';
import { MISSED, OPEN, type Slot } from '../read/entry';
import { WHOLE_TEAM } from '../read/names';
import type { Notes } from '../report';
import type { MatchRows } from './matches';
import type { LeagueRow } from './row';

/** One bowler's games in a match, and the rows that they came from. */
export interface Line {
  readonly rows: [LeagueRow, ...LeagueRow[]];
  slots: Slot[];
}

/** Each team's lines. Where a row is one game, a bowler's rows are joined. */
export function linesOf({ teams }: MatchRows): Line[][] {
  const numbers = distinct(teams.flat().map(({ details }) => Number(details.gameNumber)));
  numbers.sort((a, b) => a - b);
  const games = new Map(numbers.every(Number.isInteger) ? numbers.map((number, i) => [number, i]) : []);
  return teams.map((rows) => {
    const lines: Line[] = [];
    const latest = new Map<string | undefined, Line>();
    for (const row of rows) {
      const game = games.get(Number(row.details.gameNumber));
      const own = row.slots.length === 1 && !row.details.matchSize ? latest.get(row.name) : undefined;
      const line = own && !own.slots[game ?? Infinity] ? own : { rows: [row] as Line['rows'], slots: [] };
      if (line === own) line.rows.push(row);
      else lines.push(line);
      latest.set(row.name, line);
      if (row.slots.length > 1) line.slots = [...row.slots];
      else line.slots[game ?? line.slots.length] = row.slots[0] as Slot;
    }
    return lines;
  });
}

function isIn(slot: Slot = MISSED): boolean {
  return slot.kind !== 'missed' && slot.kind !== 'forfeit';
}

/** How many games these bowlers have come to. A vacancy says nothing of that. */
export function gamesBegun(lines: readonly Line[]): number {
  const begun = ({ slots }: Line): number =>
    slots.findLastIndex((slot) => isIn(slot) && slot.kind !== 'vacant') + 1;
  return lines.reduce((most, line) => Math.max(most, begun(line)), 0);
}

/** The lines that fill a place in this game. */
export function placesIn(lines: readonly Line[], game: number): Line[] {
  return lines.filter(({ slots }) => isIn(slots[game]));
}

export function forfeits({ slots }: Line): boolean {
  return slots.some(({ kind }) => kind === 'forfeit');
}

/** A team that forfeits needs no full line-up, and one with a row that is lost may have it already. */
export function isAsWritten(lines: readonly Line[]): boolean {
  return lines.some(
    (line) => forfeits(line) || line.rows.some(({ isLost, name }) => isLost || name === WHOLE_TEAM),
  );
}

/** With more places than the league has, somebody bowled for an absentee. */
function dropCovered(lines: Line[], game: number, size: number, notes: Notes): void {
  const absent = lines.filter(({ slots }) => slots[game]?.kind === 'absent');
  const extra = Math.max(0, placesIn(lines, game).length - size);
  for (const line of absent.slice(0, extra)) {
    const [{ name, place }] = line.rows;
    if (extra < absent.length)
      notes.at(place).warn(`${show(name)} is taken for the absentee whom a substitute replaced`);
    line.slots[game] = MISSED;
  }
}

/** Sheets list a whole roster, so a blank is an absence only where the line-up is short without it. */
function fillUp(lines: Line[], game: number, size: number, hasBowled: boolean, notes: Notes): void {
  const short = size - placesIn(lines, game).length;
  const standing = ({ slots }: Line): number => Number(isIn(slots[game - 1])) + Number(slots.some(isIn));
  const blank = lines.filter(({ slots }) => !isIn(slots[game])).sort((a, b) => standing(b) - standing(a));
  for (const line of blank.slice(0, Math.max(0, short))) {
    const [{ name, place }] = line.rows;
    if (hasBowled && name)
      notes.at(place).warn(`${show(name)} is counted absent where the team bowled and they have no score`);
    line.slots[game] = hasBowled ? { kind: name ? 'absent' : 'vacant' } : OPEN;
  }
}

/** The lines that are in the line-up for some game. `sizes` has the places in each game. */
export function lineupOf(all: readonly Line[], sizes: readonly number[], notes: Notes): Line[] {
  const lines = all.filter((line) => !forfeits(line));
  const isListed = ({ slots }: Line): boolean => slots.slice(0, sizes.length).some(isIn);
  const [begun, listed] = [gamesBegun(lines), lines.filter(isListed)];
  if (isAsWritten(all)) return listed;
  for (const [game, size] of sizes.entries()) {
    dropCovered(lines, game, size, notes);
    fillUp(lines, game, size, game < begun, notes);
  }
  // Substitutes are listed last, and one for the whole match takes the regular's place.
  const lineup = lines.filter(isListed);
  const replaced = listed.flatMap((line, place) => (isListed(line) ? [] : place));
  for (const [i, substitute] of lineup.splice(Math.max(0, lineup.length - replaced.length)).entries())
    lineup.splice(replaced[i] as number, 0, substitute);
  return lineup;
}

/** What could not be read stays text, which is a problem to `partialStandings`. */
function gameOf({ kind, total, text, ...slot }: Slot = MISSED): unknown {
  if (text !== undefined) return text;
  if ('game' in slot) return slot.game;
  if (kind === 'absent' || kind === 'injured') return total === undefined ? kind : { [kind]: total };
  return kind === 'vacant' ? kind : kind === 'open' ? [] : null;
}

function placeOf({ rows, slots }: Line, games: number): Place {
  // Where a row is one game, a bad figure may be in any of them.
  const { name, average, handicap } = rows.find(({ hasError }) => hasError) ?? rows[0];
  const scores = Array.from({ length: games }, (_, game) => gameOf(slots[game]));
  return defined({ name, scores, average, handicap }) as Place;
}

export function sideOf(all: readonly Line[], lineup: readonly Line[], games: number): Side {
  const side = defined({ team: (all[0] as Line).rows[0].team, forfeit: all.some(forfeits) || undefined });
  const places = lineup.map((line) => placeOf(line, games));
  const [{ name, scores = [], handicap } = {} as Place, other] = places;
  if (name !== WHOLE_TEAM || other) return { ...side, ...(places.length && { lineup: places }) };
  const totals = scores.map((game) => (game as { score?: number })?.score ?? game ?? []);
  return defined({ ...side, scores: totals, handicap }) as Side;
}
