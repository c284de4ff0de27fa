// Takes a file's nights into a league.
import type { Season } from '@games/bowling/league';
import { isoDate } from '@games/bowling-files';
import { groupBy } from '@games/core';
import { castDraft, type Draft, produce } from 'immer';
import { calendarOf } from '../dates';
import { MOST_GAMES, MOST_PLACES } from '../kept/check';
import type { League, OpenedFile } from '../league';
import { type LeagueNight, labelOf, type Match, pairingOf, setDate, takeOut } from '../nights';
import { namesIn } from '../setup/roster';
import { type Arrival, arrivalsOf } from './arrivals';
import { isBlank } from './differences';
import { type Reading, readFile } from './reading';

/** New teams and bowlers join the rosters: a team's regulars first, in the order in which they bowl. */
function enrol(league: Draft<League>, sides: Match, { bowlers = [] }: Season): void {
  for (const name of new Set(namesIn(sides, 'teams')))
    if (!league.teams.some((team) => team.name === name)) league.teams.push({ name });
  const rows = sides.flatMap(({ team, lineup = [] }) =>
    lineup.flatMap(({ name }, row) => (name ? { name, team, row } : [])),
  );
  const usual = Array.from(groupBy(rows, ({ name }) => name).values(), (own) => {
    const [most = own] = [...groupBy(own, ({ team }) => team).values()].sort((a, b) => b.length - a.length);
    return { ...(most.at(-1) as (typeof rows)[number]), nights: most.length };
  }).sort((a, b) => b.nights - a.nights);
  const ordered = [...groupBy(usual, ({ team }) => team).values()].flatMap((members) => [
    ...members.slice(0, league.places).sort((a, b) => a.row - b.row),
    ...members.slice(league.places),
  ]);
  const listed = new Map(league.bowlers.map((bowler) => [bowler.name, bowler]));
  const entering = new Map(
    bowlers
      .filter(({ enteringAverage }) => enteringAverage)
      .map(({ name, enteringAverage }) => [name, enteringAverage]),
  );
  for (const name of new Set([...ordered.map(({ name }) => name), ...entering.keys()])) {
    const [known, enteringAverage] = [listed.get(name), entering.get(name)];
    if (known) known.enteringAverage ??= enteringAverage;
    else
      league.bowlers.push({ name, team: ordered.find((each) => each.name === name)?.team, enteringAverage });
  }
}

/** New weeks take their shape from the last night. */
function takeShape(league: Draft<League>, { nights }: Season): void {
  const sides = nights.findLast(({ rollOff }) => !rollOff)?.matches.flat() ?? [];
  const lineups = sides.flatMap(({ lineup, forfeit }) => (lineup && !forfeit ? [lineup] : []));
  if (!lineups.length) return;
  const sizes = lineups.map((lineup) => lineup.filter(({ scores }) => scores[0] !== null).length || 1);
  league.places = Math.min(MOST_PLACES, ...sizes);
  league.games = Math.min(MOST_GAMES, lineups[0]?.[0]?.scores.length || league.games);
}

/** A match that gives way is emptied, so that the other arrivals' spots stay true. */
function mergeNight({ nights, dates }: Draft<League>, index: number, { night, matches }: Arrival): void {
  const own = nights[index] as Draft<LeagueNight>;
  const taken = matches.filter(({ fate }) => fate !== 'leave');
  for (const { sides, rivals, fate } of taken) {
    const spots =
      fate === 'take'
        ? rivals.filter(
            ({ night, index, sides }) => nights[night]?.matches[index]?.[0]?.team === sides[0]?.team,
          )
        : [];
    for (const [i, spot] of spots.entries())
      nights[spot.night]?.matches.splice(spot.index, 1, i ? [] : castDraft(sides));
    if (!spots.length) own.matches.push(castDraft(sides));
  }
  if (!taken.length) return;
  if (night.part) own.part ??= night.part;
  // With its date, the night is found again when the file has been corrected.
  if (isoDate(night.date ?? '', { dates }) && !isoDate(own.date ?? '', { dates }))
    setDate(nights, index, night.date);
}

/** A make-up takes its match out of the week that left it blank. */
function withItsWeek(nights: Draft<LeagueNight>[], night: LeagueNight): LeagueNight {
  const [only, ...others] = night.matches;
  if (!night.makeUp || !only || others.length) return night;
  const isWaiting = (sides: Match): boolean => isBlank(sides) && pairingOf(sides) === pairingOf(only);
  const week = nights.findIndex(({ makeUp, matches }) => !makeUp && matches.some(isWaiting));
  return week < 0
    ? night
    : { ...night, from: takeOut(nights, week, Number(nights[week]?.matches.findIndex(isWaiting))) };
}

export function takeNights(league: Draft<League>, season: Season, arrivals: readonly Arrival[]): void {
  const { nights } = league;
  if (!nights.length && !league.teams.length) takeShape(league, season);
  for (const arrival of arrivals)
    if (typeof arrival.fate === 'number') mergeNight(league, arrival.fate, arrival);
  for (const night of nights)
    if (night.matches.some(({ length }) => !length))
      night.matches = night.matches.filter(({ length }) => length);

  const added = arrivals.flatMap(({ night, fate }) => (fate === 'add' ? withItsWeek(nights, night) : []));
  const compare = calendarOf(league);
  const labels = nights.map(({ date, makeUp }, i) => (makeUp ? date : labelOf(nights, i)));
  // A night that was missed goes before the later ones. The last are put in first, so the other places stay true.
  const places = groupBy(added, ({ date }) =>
    [...labels, null].findIndex((label) => label === null || compare(label, date) > 0),
  );
  for (const [place, own] of [...places].sort(([a], [b]) => b - a))
    nights.splice(place, 0, ...castDraft(own));

  const taken = arrivals.flatMap(({ matches }) =>
    matches.flatMap(({ sides, fate }) => (fate === 'leave' ? [] : sides)),
  );
  enrol(league, taken, season);
}

export function isOtherGame({ report }: Reading, { rules }: League): boolean {
  return !!report && report.variant !== (rules.variant ?? 'ten-pin');
}

/** An empty league, filled from a file. One that has no matches is kept as it is. */
export function leagueFrom(file: OpenedFile, empty: League): League {
  const reading = readFile(file, empty);
  const { season, report } = reading;
  return produce(empty, (league) => {
    if (isOtherGame(reading, empty)) league.rules = { variant: report?.variant };
    if (season) takeNights(league, season, arrivalsOf(season, empty));
    else league.file = castDraft(file);
  });
}
