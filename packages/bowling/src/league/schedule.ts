import { isFields } from '@games/core';
import { checkList } from './season/fields';
import { readName } from './season/names';
import { refuseSeason } from './season/refusals';
import { at, atTop, attempt, STOP_AT_FIRST } from './season/where';

const MAX_TEAMS = 500;

type Teams = readonly (string | { readonly name: string })[];

/** Takes the rows of a table as they are, so fields other than `name` are let be. */
function namesOf(teams: Teams): string[] {
  const top = atTop(STOP_AT_FIRST);
  return Array.from(checkList(teams, 'The teams', MAX_TEAMS), (team, i) => {
    const where = isFields(team) ? at(at(top, i), 'name') : at(top, i);
    const name = readName(isFields(team) ? team.name : team, 'team', where) as string;
    if (top.reading.spellings.size === i)
      attempt({ ...where, labels: { team: name } }, () => refuseSeason('team-listed-twice', {}));
    return name;
  });
}

/**
 * Nights of matches in which each team meets each other once. With an odd number, one has a bye each
 * night: a match of one, listed last.
 * @example
 * roundRobin(['Owls', 'Pins', 'Hawks'])[0]; // => [['Pins', 'Hawks'], ['Owls']]
 */
export function roundRobin(teams: Teams): string[][][] {
  const circle = namesOf(teams);
  // An odd number of teams stand in a circle. Each night one sits out, and the others pair off across it.
  // Any team left over meets the one that sits out, on alternate sides.
  const extra = circle.splice(circle.length - (circle.length % 2 ? 0 : 1));
  const around = (i: number): string => circle.at(i % circle.length) as string;
  return circle.map((out, night) => [
    ...Array.from({ length: (circle.length - 1) / 2 }, (_, i) => [
      around(night + i + 1),
      around(night - i - 1),
    ]),
    night % 2 ? [...extra, out] : [out, ...extra],
  ]);
}

/**
 * One night's matches from the standings: first meets second, third meets fourth, and an odd last has a bye.
 * @example
 * positionRound([{ name: 'Owls' }, { name: 'Pins' }, { name: 'Hawks' }]); // => [['Owls', 'Pins'], ['Hawks']]
 */
export function positionRound(teams: Teams): string[][] {
  const names = namesOf(teams);
  return Array.from({ length: Math.ceil(names.length / 2) }, (_, i) => names.slice(2 * i, 2 * i + 2));
}
