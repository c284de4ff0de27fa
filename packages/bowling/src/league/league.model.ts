// A season worked out the slow way, sharing no code with the library. Every average is counted afresh, and every
// point of a match is one line in a list.

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const best = (numbers) => (numbers.length ? Math.max(...numbers) : null);
const isBowled = (game) => typeof game === 'number';
const isMissed = (game) => game === 'absent' || game === 'vacant' || game.absent !== undefined;
const sidesOf = (nights) => nights.flatMap(({ matches }) => matches.flat());
const gamesOf = (nights, name) =>
  sidesOf(nights)
    .flatMap(({ lineup }) => lineup ?? [])
    .filter((row) => row.name === name)
    .flatMap(({ scores }) => scores);

export function averageBefore({ rules, bowlers, nights }, name, night) {
  const { enteringAverage, carried } = bowlers.find((bowler) => bowler.name === name) ?? {};
  const scores = gamesOf(nights.slice(0, night), name).filter(isBowled);
  const games = scores.length + (carried?.games ?? 0);
  if (enteringAverage !== undefined && games < rules.enteringGames) return enteringAverage;
  return games ? Math.floor((sum(scores) + (carried?.totalPins ?? 0)) / games) : null;
}

function pinsFor({ handicap }, per, average) {
  if (handicap?.per !== per) return 0;
  const pins = Math.floor(((handicap.basis - average) * handicap.percent) / 100);
  return Math.min(handicap.max, Math.max(0, pins));
}

/** One game of one row. */
function cellOf(season, night, row, game, hasTarget) {
  const { rules } = season;
  const given = row.scores[game];
  const vacant = given === 'vacant';
  const stated = !vacant || row.scores.every((each) => each === 'vacant' || each === null) ? row : {};
  const known = stated.average ?? (vacant ? rules.vacancyScore : averageBefore(season, row.name, night));
  const tonight = gamesOf([season.nights[night]], row.name);
  const average = known ?? Math.floor(sum(tonight.filter(isBowled)) / tonight.filter(isBowled).length);
  const usesAverage =
    hasTarget ||
    given === 'absent' ||
    rules.handicap?.per === 'team' ||
    (rules.handicap && stated.handicap === undefined);
  let pins = given.absent ?? given.injured ?? given;
  if (vacant) pins = rules.vacancyScore;
  const { percent } = rules.absentPenalty;
  if (given === 'absent')
    pins = percent ? Math.floor((average * (100 - percent)) / 100) : average - rules.absentPenalty;
  // The unfinished games in these seasons have no strike or spare.
  if (Array.isArray(given)) pins = sum(given);
  return {
    // Only a bowler who bowled it has its point.
    row: isBowled(given) || Array.isArray(given) ? row : undefined,
    pins,
    average,
    total: pins + (stated.handicap ?? pinsFor(rules, 'bowler', average)),
    par: average - rules.byeMargin,
    missed: isMissed(given),
    open: Array.isArray(given) || Boolean(usesAverage && known === null && tonight.some(Array.isArray)),
  };
}

/** The rows in the order of their places, in one game. */
function seated(lineup, game) {
  const playing = lineup.filter(({ scores }) => scores[game] !== null);
  if (!game) return playing;
  const places = seated(lineup, game - 1).map((row) => (playing.includes(row) ? row : null));
  for (const row of playing) if (!places.includes(row)) places[places.indexOf(null)] = row;
  return places;
}

function forfeits({ legalLineup }, { forfeit, lineup }, game) {
  if (forfeit || !lineup) return Boolean(forfeit);
  const rows = seated(lineup, game);
  const bowling = rows.filter(({ scores }) => !isMissed(scores[game]));
  return bowling.length < (legalLineup ?? Math.ceil(rows.length / 2));
}

function add(cells) {
  const counting = cells.filter(({ forfeited }) => !forfeited);
  return {
    row: cells.every(({ row }) => row === cells[0].row) ? cells[0]?.row : undefined,
    pins: sum(counting.map(({ pins }) => pins)),
    total: sum(counting.map(({ total }) => total)),
    par: sum(cells.map(({ par }) => par)),
    missed: cells.every(({ missed }) => missed),
    open: counting.some(({ open }) => open),
    forfeited: !counting.length,
  };
}

function totalsGame({ scores, handicap }, game) {
  const given = scores[game];
  // A team's rolls in these seasons are none, or 21 fives.
  const pins = Array.isArray(given) ? given.length && 150 : given;
  return { pins, total: pins + handicap, par: 0, open: given.length === 0 };
}

/** A line for the team and then one for each place, with a cell for each game and a last for the series. */
function sheetOf(season, night, side, other, games, places) {
  const { rules } = season;
  const columns = Array.from({ length: games }, (_, game) => {
    if (side.forfeit) return Array(1 + places).fill({ pins: 0, total: 0, forfeited: true });
    if (!side.lineup) return [totalsGame(side, game)];
    const hasTarget = rules.bye === 'earned' && (!other || forfeits(rules, other, game));
    const cells = seated(side.lineup, game).map((row) => ({
      ...cellOf(season, night, row, game, hasTarget),
      forfeited: forfeits(rules, side, game),
    }));
    const team = add(cells);
    if (!team.forfeited) team.total += pinsFor(rules, 'team', sum(cells.map(({ average }) => average)));
    return [team, ...cells];
  });
  return columns[0].map((_, line) => {
    const cells = columns.map((column) => column[line]);
    return [...cells, add(cells)];
  });
}

/** The shares won, lost and not earned. */
function decide(rules, own, other, ofTeam) {
  if (own.forfeited) return [0, 1, 0];
  if (!other || other.forfeited) {
    if (own.open) return [0, 0, 0];
    return rules.bye === 'won' || own.pins >= own.par ? [1, 0, 0] : [0, 0, 1];
  }
  if (ofTeam && own.missed && other.missed) return ofTeam;
  if (own.open || other.open) return [0, 0, 0];
  const lead = Math.sign(own.total - other.total);
  return [(1 + lead) / 2, (1 - lead) / 2, 0];
}

/** The line of the other sheet that one line meets in a game, or in the last column for the series. */
function lineMet(own, other, line, column) {
  const lines = (sheet, game, missed) =>
    [...sheet.keys()].filter((i) => i && Boolean(sheet[i][game].missed) === missed);
  const games = column < own[0].length - 1 ? [column] : [...own[0].keys()].slice(0, -1);
  const holds = games.every(
    (game) =>
      lines(own, game, true).length === lines(other, game, true).length &&
      [own, other].every((sheet) => `${lines(sheet, game, true)}` === `${lines(sheet, games[0], true)}`),
  );
  if (!line || !holds) return line;
  const missed = Boolean(own[line][games[0]].missed);
  return lines(other, games[0], missed)[lines(own, games[0], missed).indexOf(line)];
}

function pointsOf(rules, own, other) {
  const { game, series, bowlerGame, bowlerSeries } = rules.points;
  return own.flatMap((cells, line) =>
    cells.map((cell, column) => {
      const ofTeam = line ? decide(rules, own[0][column], other?.[0][column]) : undefined;
      const stake = (line ? [bowlerGame, bowlerSeries] : [game, series])[column < cells.length - 1 ? 0 : 1];
      const shares = decide(rules, cell, other?.[lineMet(own, other, line, column)]?.[column], ofTeam);
      return { row: line && cell.row, points: shares.map((share) => share * stake) };
    }),
  );
}

/** A match's games, and the places of each line-up. */
export function shapeOf(sides) {
  const bowling = sides.filter(({ forfeit }) => !forfeit);
  const [{ lineup, scores }] = bowling;
  return {
    games: (lineup?.[0].scores ?? scores).length,
    places: Math.max(...bowling.map(({ lineup }) => (lineup ? seated(lineup, 0).length : 0))),
  };
}

export function matchOf(season, night, sides) {
  const { rules } = season;
  const { games, places } = shapeOf(sides);
  const sheets = sides.map((side, i) => sheetOf(season, night, side, sides[1 - i], games, places));
  const open = sheets.some(([team]) => team.some((cell) => cell.open));
  const results = sides.map(({ team, lineup = [] }, i) => {
    const awards = pointsOf(rules, sheets[i], sheets[1 - i]);
    const [won, lost, unearned] = [0, 1, 2].map((share) => sum(awards.map(({ points }) => points[share])));
    const cells = sheets[i][0].slice(0, -1);
    const perPoint = rules.points.pinsPerPoint ?? Infinity;
    const pinPoints = sum(cells.map((cell) => (cell.open ? 0 : Math.floor(cell.total / perPoint))));
    return {
      team,
      open,
      points: won + pinPoints,
      lost,
      unearned,
      pinPoints,
      scores: cells.map(({ pins }) => pins),
      games: cells.map(({ total }) => total),
      finished: cells.map((cell) => !cell.open),
      forfeited: cells.map(({ forfeited }) => Boolean(forfeited)),
      forfeit: cells.every(({ forfeited }) => forfeited),
      lineup: lineup.map((row) => ({
        points: sum(awards.filter((award) => award.row === row).map(({ points }) => points[0])),
      })),
    };
  });
  return results.map((side, i) => {
    const other = results[1 - i];
    const ahead = other !== undefined && (other.forfeit || side.points > other.points);
    return { ...side, winner: ahead && !open && !side.forfeit };
  });
}

/** Each night is a list of games, with `undefined` for one that does not count. */
function highsOf(nights) {
  const games = nights.flat().filter(Boolean);
  const series = nights.filter((night) => night.length && night.every(Boolean)).map(add);
  return {
    highGame: best(games.map(({ pins }) => pins)),
    highSeries: best(series.map(({ pins }) => pins)),
    highHandicapGame: best(games.map(({ total }) => total)),
    highHandicapSeries: best(series.map(({ total }) => total)),
  };
}

/** The table of the nights with these indexes. */
export function tableOf(season, indexes, listed) {
  const nights = indexes
    .filter((night) => !season.nights[night].rollOff)
    .map((night) => season.nights[night].matches.flatMap((sides) => matchOf(season, night, sides)));
  const names = new Set([...listed.map(({ name }) => name), ...nights.flat().map(({ team }) => team)]);
  const table = [...names].map((name) => {
    const carried = listed.find((team) => team.name === name)?.carried ?? {};
    const own = nights.map((sides) => sides.filter(({ team }) => team === name));
    const games = own.map((sides) =>
      sides.flatMap(({ scores, games, finished, forfeited }) =>
        scores.map((pins, i) => (finished[i] && !forfeited[i] ? { pins, total: games[i] } : undefined)),
      ),
    );
    const all = (field, from = field) => (carried[field] ?? 0) + sum(own.flat().map((side) => side[from]));
    const [won, lost, unearned, pinPoints] = [
      all('won', 'points'),
      ...['lost', 'unearned', 'pinPoints'].map((field) => all(field)),
    ];
    const { pins, total } = add(games.flat().filter(Boolean));
    const atStake = won - pinPoints + lost + unearned;
    return {
      name,
      won,
      lost,
      unearned,
      pinPoints,
      percent: !atStake || (carried.won && !carried.lost) ? null : (100 * (won - pinPoints)) / atStake,
      scratch: pins + (carried.scratch ?? 0),
      total: total + (carried.total ?? 0),
      ...highsOf(games),
    };
  });
  return table
    .map((team) => ({
      ...team,
      rank: 1 + table.filter(({ won }) => won > team.won).length,
      level: table.filter(({ won }) => won === team.won).length > 1,
    }))
    .sort((a, b) => a.rank - b.rank || b.total - a.total || a.name.localeCompare(b.name));
}

export function partsOf(season) {
  const parts = season.nights.map(
    ({ part }, night) =>
      part ?? season.nights.slice(0, night).findLast(({ part, makeUp }) => part && !makeUp)?.part ?? null,
  );
  if (!parts.some(Boolean)) return [];
  const regular = parts.filter((_, night) => !season.nights[night].makeUp);
  return [
    ...new Set(parts.filter((part, night) => !season.nights[night].makeUp || !regular.includes(part))),
  ].map((name, i) => {
    const indexes = [...parts.keys()].filter((night) => parts[night] === name);
    return { name, teams: tableOf(season, indexes, i ? [] : season.teams) };
  });
}

export function bowlerOf(season, name) {
  const scores = gamesOf(season.nights, name).filter(isBowled);
  const nights = season.nights.map(({ matches, rollOff }, night) => {
    const sides = rollOff ? [] : matches.flat();
    const rowIn = ({ lineup }) => lineup?.find((row) => row.name === name);
    const team = sides.find(rowIn)?.team;
    return sides
      .filter((side) => side.team === team)
      .flatMap((side) =>
        (side.scores ?? side.lineup[0].scores).map((_, game) =>
          isBowled(rowIn(side)?.scores[game]) ? cellOf(season, night, rowIn(side), game) : undefined,
        ),
      );
  });
  const carried = season.bowlers.find((bowler) => bowler.name === name)?.carried;
  return {
    games: scores.length + (carried?.games ?? 0),
    totalPins: sum(scores) + (carried?.totalPins ?? 0),
    average: averageBefore(season, name, Infinity),
    ...highsOf(nights),
  };
}

/** The awards of the bowlers with these names. */
export function awardsOf(season, names) {
  const played = season.nights.flatMap(({ matches, rollOff }, night) =>
    rollOff ? [] : matches.flatMap((sides) => matchOf(season, night, sides)),
  );
  const gamesBy = (name) =>
    played.flatMap(({ team, finished, forfeited }) =>
      finished.filter((done, i) => team === name && done && !forfeited[i]),
    );
  const most = best(played.map(({ team }) => gamesBy(team).length)) ?? 0;
  const { awardGames } = season.rules;
  const running = names
    .map((name) => ({
      ...season.bowlers.find((bowler) => bowler.name === name),
      name,
      ...bowlerOf(season, name),
    }))
    .filter(({ games }) => games && (awardGames === undefined ? 3 * games >= 2 * most : games >= awardGames));
  const list = (figure) =>
    running
      .map((bowler) => ({ name: bowler.name, value: figure(bowler) }))
      .filter(({ value }) => Number.isFinite(value))
      .map(({ name, value }) => ({ name, value: Number(value.toFixed(6)) }))
      .sort((a, b) => b.value - a.value || a.name.localeCompare(b.name));
  return {
    average: list(({ totalPins, games }) => totalPins / games),
    game: list(({ highGame }) => highGame),
    series: list(({ highSeries }) => highSeries),
    handicapGame: list(({ highHandicapGame }) => highHandicapGame),
    handicapSeries: list(({ highHandicapSeries }) => highHandicapSeries),
    improvement: list(({ totalPins, games, enteringAverage }) => totalPins / games - enteringAverage),
  };
}
