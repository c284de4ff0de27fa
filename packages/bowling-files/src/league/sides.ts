// A match's rows as the sides that `standings` takes.
import type { LeagueGame, Place, Side } from '@games/bowling/league';
import { MISSED, type Slot } from '../layouts/entry';
import { isVacancy } from '../names';
import { type Problems, quote } from '../problems';
import type { TeamRows } from './matches';
import type { LeagueRow } from './row';

const LONGEST_NIGHT = 12;

/** One row for each place. Where a row is one game, a bowler's rows are joined. */
export function placesOf(team: TeamRows): LeagueRow[] {
  const places: LeagueRow[] = [];
  const joined = new Map<string, Slot[]>();
  for (const row of team) {
    if (row.slots.length > 1) {
      places.push(row);
      continue;
    }
    const slots = joined.get(row.name) ?? [];
    if (!joined.has(row.name)) places.push({ ...row, slots });
    joined.set(row.name, slots);
    const number = Number(row.gameNumber);
    while (number <= LONGEST_NIGHT && slots.length < number - 1) slots.push(MISSED);
    slots.push(row.slots[0] as Slot);
  }
  return places;
}

export function isFilled({ slots }: LeagueRow): boolean {
  return slots.some(({ kind }) => kind !== 'missed');
}

/** How many games these bowlers have come to. A vacancy says nothing of that. */
export function gamesBegun(places: readonly LeagueRow[]): number {
  const begun = ({ slots }: LeagueRow): number =>
    slots.findLastIndex(({ kind }) => !['missed', 'vacant', 'forfeit'].includes(kind)) + 1;
  return places.reduce((most, place) => Math.max(most, begun(place)), 0);
}

/** Sheets list a whole roster. A bowler with no scores is in the line-up only if it is short without them. */
function lineupOf(places: readonly LeagueRow[], size: number): LeagueRow[] {
  let short = size - places.filter(isFilled).length;
  return places.filter((place) => isFilled(place) || short-- > 0);
}

function gameOf(slot: Slot, teamHasBowled: boolean): LeagueGame {
  if (slot.kind === 'bowled') return slot.game;
  if (slot.kind === 'vacant') return 'vacant';
  if (slot.kind === 'absent') return slot.score === undefined ? 'absent' : { absent: slot.score };
  // No balls yet, so the points that rest on it stay open.
  return slot.kind === 'missed' && teamHasBowled ? 'absent' : [];
}

/** `size` is the line-up's, and `games` the match's. */
export function sideOf(places: readonly LeagueRow[], size: number, games: number, problems: Problems): Side {
  const { team } = places[0] as LeagueRow;
  const forfeits = ({ slots }: LeagueRow): boolean => slots.some(({ kind }) => kind === 'forfeit');
  const forfeit = places.some(forfeits);
  const begun = gamesBegun(places);
  const lineup = lineupOf(
    places.filter((place) => !forfeits(place)),
    forfeit ? 0 : size,
  ).map(({ name, slots, average, place }): Place => {
    const vacant = isVacancy(name);
    const own = Array.from({ length: games }, (_, i) => (vacant ? (slots[0] as Slot) : (slots[i] ?? MISSED)));
    problems.place = place;
    if (own.slice(0, begun).includes(MISSED))
      problems.warn(`${quote(name)} is counted absent where the team bowled and they have no score`);
    const scores = own.map((slot, i) => gameOf(slot, i < begun));
    return vacant ? { scores } : { name, scores, ...(average && { average }) };
  });
  return forfeit ? { team, forfeit, ...(lineup.length && { lineup }) } : { team, lineup };
}
