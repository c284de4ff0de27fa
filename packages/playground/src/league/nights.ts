// A league's nights: its weeks, and the make-ups that stand between them.
import type { LeagueGame, Night } from '@games/bowling/league';
import { castDraft, type Draft } from 'immer';

export type Match = Night['matches'][number];

export interface LeagueNight extends Night {
  /** Of a make-up: the label of the week that its match belongs to, and its pair of lanes there. */
  readonly from?: { readonly week: string; readonly pair: number } | undefined;
}

type Nights = readonly LeagueNight[];

const FIRST_PART = 'First part';

export function labelOf(nights: Nights, index: number): string {
  const { date, makeUp } = nights[index] ?? {};
  if (makeUp) return /make-up/i.test(date ?? '') ? `${date}` : `${date ?? ''} make-up`.trim();
  return date || `Week ${nights.slice(0, index + 1).filter(({ makeUp }) => !makeUp).length}`;
}

export function titleOf(match: Match): string {
  return match.map(({ team }) => team || '?').join(' v ') + (match.length > 1 ? '' : ' (bye)');
}

/** The same for any two matches between the same teams. */
export function pairingOf(teams: readonly (string | Match[number])[]): string {
  return JSON.stringify(teams.map((each) => (typeof each === 'string' ? each : each.team)).sort());
}

export function isToCome(game: LeagueGame | undefined): boolean {
  return game === undefined || (Array.isArray(game) && !game.length);
}

export function gamesIn(sides: Match): LeagueGame[] {
  return sides.flatMap((side) => [side, ...(side.lineup ?? [])].flatMap(({ scores }) => scores ?? []));
}

/** Whether anyone has bowled. Who will be missing may be known beforehand. */
export function hasBegun(sides: Match): boolean {
  return gamesIn(sides).some(
    (game) => game !== null && game !== 'vacant' && game !== 'absent' && !isToCome(game),
  );
}

export function lastBegun(nights: Nights): number {
  return nights.findLastIndex(({ matches }) => matches.some(hasBegun));
}

/** The index of the week that a make-up belongs to, or -1. */
export function weekFor(nights: Nights, { from }: LeagueNight): number {
  return from ? nights.findIndex(({ makeUp }, i) => !makeUp && labelOf(nights, i) === from.week) : -1;
}

/** The indexes of the nights that have a week's other matches. */
export function makeUpsOf(nights: Nights, week: number): number[] {
  return nights.flatMap((night, i) => (weekFor(nights, night) === week ? i : []));
}

/** Each match's pair of lanes, from 0. One that is bowled on another day leaves its pair empty. */
export function pairsOf(nights: Nights, week: number): number[] {
  const empty = makeUpsOf(nights, week).map((i) => nights[i]?.from?.pair);
  const pairs = [...Array((nights[week]?.matches.length ?? 0) + empty.length).keys()];
  return pairs.filter((pair) => !empty.includes(pair));
}

/** As the library takes them: a make-up names the part of its week, so that part needs a name. */
export function withParts(nights: Nights): Night[] {
  const isSplit = nights.some(({ part }) => part) && nights.some(({ from }) => from);
  const partAt = (week: number): string =>
    nights.findLast(({ part, makeUp }, i) => part && !makeUp && i <= week)?.part ?? FIRST_PART;
  const first = nights.findIndex(({ makeUp }) => !makeUp);
  return nights.map((each, i) => {
    const { from: _, ...night } = each;
    const week = i === first ? i : weekFor(nights, each);
    return isSplit && week >= 0 ? { ...night, part: night.part ?? partAt(week) } : night;
  });
}

/** A week's make-ups follow it to its new label. */
export function setDate(nights: Draft<Nights>, index: number, date: string | undefined): void {
  const makeUps = makeUpsOf(nights, index);
  (nights[index] as Draft<LeagueNight>).date = date;
  for (const i of makeUps) Object.assign(nights[i]?.from ?? {}, { week: labelOf(nights, index) });
}

export function removeNight(nights: Draft<Nights>, index: number): void {
  for (const i of makeUpsOf(nights, index)) delete nights[i]?.from;
  nights.splice(index, 1);
}

/** Takes a match out of its night, and tells where it came from. */
export function takeOut(nights: Draft<Nights>, index: number, match: number): LeagueNight['from'] {
  const night = nights[index] as Draft<LeagueNight>;
  const pair = pairsOf(nights, index)[match] as number;
  night.matches.splice(match, 1);
  if (night.makeUp) return night.from && { ...night.from };
  // A week that is known only by its number would lose its make-up when an earlier one is removed.
  night.date ||= labelOf(nights, index);
  return { week: night.date, pair };
}

/** Gives a match a night of its own, before the night at `to`. Returns that night's index. */
export function bowlApart(nights: Draft<Nights>, index: number, match: number, to: number): number {
  const night = nights[index] as Draft<LeagueNight>;
  const matches = [night.matches[match] as Match];
  const from = takeOut(nights, index, match);
  const own = night.makeUp
    ? night
    : { date: `Make-up of ${from?.week}`, makeUp: true, rollOff: night.rollOff };
  nights.splice(to, 0, castDraft({ ...own, from, matches }));
  if (!night.makeUp || night.matches.length) return to;
  nights.splice(nights.indexOf(night), 1);
  return to > index ? to - 1 : to;
}
