// A season worked out the slow way, sharing no code with the library: every average is counted afresh.
import fc from 'fast-check';

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const bowled = (place) => place.scores.filter((score) => typeof score === 'number');
const placesOf = (nights) =>
  nights.flatMap(({ matches }) => matches.flat()).flatMap(({ lineup }) => lineup ?? []);

export function averageBefore({ rules, bowlers, nights }, name, night) {
  const { enteringAverage, carried } = bowlers.find((bowler) => bowler.name === name) ?? {};
  const scores = placesOf(nights.slice(0, night))
    .filter((place) => place.name === name)
    .flatMap(bowled);
  const games = scores.length + (carried?.games ?? 0);
  if (enteringAverage !== undefined && games < rules.enteringGames) return enteringAverage;
  return games ? Math.floor((sum(scores) + (carried?.totalPins ?? 0)) / games) : null;
}

function pinsFor({ handicap }, per, average) {
  if (handicap?.per !== per) return 0;
  return Math.min(
    handicap.max,
    Math.max(0, Math.floor(((handicap.basis - average) * handicap.percent) / 100)),
  );
}

/** A row for each place and a last for the team, with a cell for each game and a last for the series. */
function sheetOf(season, night, { lineup }) {
  const { rules } = season;
  const add = (cells) =>
    Object.fromEntries(
      ['pins', 'total', 'par', 'average'].map((key) => [key, sum(cells.map((cell) => cell[key]))]),
    );
  const rows = lineup.map((place) =>
    place.scores.map((score) => {
      const own =
        place.average ??
        averageBefore(season, place.name, night) ??
        Math.floor(sum(bowled(place)) / bowled(place).length);
      const average = score === 'vacant' ? rules.vacancyScore : own;
      const pins = { vacant: average, absent: average - rules.absentPenalty }[score] ?? score.absent ?? score;
      return {
        pins,
        average,
        total: pins + pinsFor(rules, 'bowler', average),
        par: average - rules.byeMargin,
      };
    }),
  );
  const team = rows[0].map((_, game) => add(rows.map((row) => row[game])));
  for (const cell of team) cell.total += pinsFor(rules, 'team', cell.average);
  return [...rows, team].map((row) => [...row, add(row)]);
}

export function matchOf(season, night, sides) {
  const { game, series, bowlerGame, bowlerSeries } = season.rules.points;
  const sheets = sides.map((side) => (side.forfeit ? undefined : sheetOf(season, night, side)));
  const shape = sheets.find(Boolean);
  return sides.map(({ team }, side) => {
    const [own, other] = [sheets[side], sheets[1 - side]];
    const result = {
      team,
      points: 0,
      lost: 0,
      unearned: 0,
      scratch: own?.at(-1).at(-1).pins ?? 0,
      total: own?.at(-1).at(-1).total ?? 0,
    };
    for (const [r, row] of shape.entries()) {
      for (const c of row.keys()) {
        const stakes = r === shape.length - 1 ? [game, series] : [bowlerGame, bowlerSeries];
        const stake = stakes[c === row.length - 1 ? 1 : 0];
        if (!own) result.lost += stake;
        else if (!other) result[own[r][c].pins >= own[r][c].par ? 'points' : 'unearned'] += stake;
        else {
          const lead = Math.sign(own[r][c].total - other[r][c].total);
          result.points += (stake * (1 + lead)) / 2;
          result.lost += (stake * (1 - lead)) / 2;
        }
      }
    }
    return result;
  });
}

// Few different scores, so that ties are common.
const score = fc.integer({ min: 14, max: 18 }).map((tens) => tens * 10 + (tens % 3));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const listOf = (arbitrary, length) => fc.array(arbitrary, { minLength: length, maxLength: length });
const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });
const NAMES = [...'abcdefghijklmnopq'];

const rules = fc.record({
  handicap: maybe(
    fc.record({
      per: fc.constantFrom('bowler', 'team'),
      basis: fc.constantFrom(160, 300),
      percent: fc.constantFrom(70, 100),
      max: fc.constantFrom(30, 999),
    }),
  ),
  points: fc.record({
    game: fc.nat(3),
    series: fc.nat(6),
    bowlerGame: fc.constantFrom(0, 0.5),
    bowlerSeries: fc.nat(2),
  }),
  absentPenalty: fc.nat(15),
  vacancyScore: score,
  byeMargin: fc.nat(15),
  enteringGames: fc.integer({ min: 1, max: 9 }),
});

function nights(places, games) {
  const missed = fc.constantFrom('absent', 'vacant', { absent: 135 });
  // Whoever has no average bowls a game.
  const scores = fc
    .tuple(score, listOf(fc.oneof(score, score, missed), games - 1))
    .map(([first, rest]) => [...rest, first]);
  const place = fc.oneof(
    { weight: 5, arbitrary: fc.record({ scores }) },
    { weight: 1, arbitrary: fc.record({ scores: listOf(fc.oneof(score, missed), games), average: score }) },
  );
  const parts = [shuffled(['A', 'B', 'C', 'D', 'E']), shuffled(NAMES), listOf(place, 5 * places), fc.nat(7)];
  return fc.tuple(...parts).map(([teams, names, written, forfeits]) => {
    const named = written.map((each, i) => ({ name: names[i], ...each }));
    const sides = teams.map((team, i) => ({
      team,
      forfeit: i === forfeits && i < 4,
      lineup: named.slice(i * places, (i + 1) * places),
    }));
    return { matches: [sides.slice(0, 2), sides.slice(2, 4), sides.slice(4)] };
  });
}

const carried = fc.record({ totalPins: fc.integer({ min: 600, max: 700 }), games: fc.constant(4) });
const bowlers = listOf(fc.record({ enteringAverage: maybe(score), carried: maybe(carried) }), 8).map((list) =>
  list.map((bowler, i) => ({ name: NAMES[i], ...bowler })),
);

/** Five teams, so that one has a bye each night, drawn from one pool of bowlers. */
export const seasons = fc
  .record({ places: fc.integer({ min: 1, max: 3 }), games: fc.integer({ min: 1, max: 4 }) })
  .chain(({ places, games }) =>
    fc.record({ rules, bowlers, nights: fc.array(nights(places, games), { minLength: 1, maxLength: 4 }) }),
  );

export const side = (team, ...lineup) => ({
  team,
  lineup: lineup.map(([name, ...scores]) => ({ name, scores })),
});
export const night = (...sides) => ({ matches: [sides] });
