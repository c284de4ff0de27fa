import { partialStandings, standings } from '@games/bowling/league';
import { expect, test } from 'vitest';
import { readLeague, recapTable } from '../index';

const HEADER = 'Week,Team,Opponent,Bowler,Average,G1,G2,G3';
const read = (rows, options = {}) => readLeague(`${HEADER}\n${rows.join('\n')}`, options);
const shown = (game) =>
  Array.isArray(game) ? '?' : (game?.score ?? (game?.injured ? 'i' : (game?.[0] ?? '-')));
const lineupOf = ({ season }) =>
  season.nights[0].matches[0][0].lineup.map(
    ({ name = '', scores }) => `${name} ${scores.map(shown).join(' ')}`,
  );
const won = ({ standings }) => Object.fromEntries(standings.teams.map(({ name, won }) => [name, won]));
const OTHERS = ['1,B,A,Cy,150,140,140,140', '1,B,A,Di,150,140,140,140'];

test.each([
  [
    'a substitute between games',
    ['Ann,150,160,160,', 'Bo,150,99,99,99', 'Sub,170,,,180'],
    ['Ann 160 160 -', 'Bo 99 99 99', 'Sub - - 180'],
  ],
  [
    'a substitute beside the absent regular',
    ['Ann,200,a,a,a', 'Bo,150,99,99,99', 'Sub,,100,100,100'],
    ['Sub 100 100 100', 'Bo 99 99 99'],
  ],
  [
    'a substitute for a late regular',
    ['Ann,200,a,150,150', 'Bo,150,99,99,99', 'Sub,,100,,'],
    ['Ann - 150 150', 'Bo 99 99 99', 'Sub 100 - -'],
  ],
  ['an injury', ['Ann,180,170,i173,a', 'Bo,150,99,99,99'], ['Ann 170 i a', 'Bo 99 99 99']],
  [
    'a vacancy until somebody comes',
    ['Vacant,,v,,', 'Ann,,,150,150', 'Bo,150,99,99,99'],
    [' v - -', 'Ann - 150 150', 'Bo 99 99 99'],
  ],
  [
    'a game to come',
    ['Ann,150,160,,', 'Bo,150,99,99,', 'Sub,170,,180,'],
    ['Ann 160 - -', 'Bo 99 99 ?', 'Sub - 180 ?'],
  ],
])('%s', (_, rows, lineup) => {
  const league = read([...rows.map((row) => `1,A,B,${row}`), ...OTHERS]);
  expect([lineupOf(league), league.errors, league.warnings]).toEqual([lineup, [], []]);
});

test.each([
  ['no name', '1,A,B,,150,150,150,150'],
  ['a cell too many', '1,A,B,Lee,Bo,150,150,150,150'],
  ['a bad score', '1,A,B,Bo,150,150,1500,150'],
  ['a bad average', '1,A,B,Bo,1500,150,150,150'],
  ['a bowler twice', '1,A,B,Ann,150,a,a,a'],
])("a row with %s holds its match's points, and costs nobody else their games", (_, row) => {
  const league = read(['1,A,B,Ann,150,150,150,150', row, ...OTHERS, '1,C,Bye,Ed,100,150,150,150']);
  const games = ['Ann', 'Cy', 'Di'].map(
    (name) => league.standings.bowlers.find((each) => each.name === name).games,
  );
  expect([league.errors.map(({ line }) => line), games, won(league)]).toEqual([
    [3],
    [3, 3, 3],
    { A: 0, B: 0, C: 4 },
  ]);
});

const placesOf = ({ season }) => season.nights[0].matches[0].map(({ lineup }) => lineup);

test.each([
  ['Bo,150,150,15o,150', { name: 'Bo', average: 150, scores: [{ score: 150 }, '15o', { score: 150 }] }],
  ['Bo,15o,a,a,a', { name: 'Bo', average: '15o', scores: ['absent', 'absent', 'absent'] }],
  [',150,a,a,a', { average: 150, scores: ['absent', 'absent', 'absent'] }],
  ['Bo,150,1,2,3,4', { average: 150, scores: ['1,A,B,Bo,150,1,2,3,4', null, null] }],
])('the season holds %j as it was written, and the other rows as they are without it', (row, place) => {
  const rows = (row) => [
    '1,A,B,Ann,150,a,150,i99',
    `1,A,B,${row}`,
    '1,B,A,Cy,150,a,99,99',
    '1,B,A,Vacant,,,,',
    '1,B,A,Ed,,,,',
  ];
  const [bad, clean] = [row, 'Bo,150,99,99,99'].map((each) => read(rows(each)));
  const [[ann], others] = placesOf(clean);
  expect(placesOf(bad)).toEqual([[ann, place], others]);
  expect([bad.errors.map(({ line }) => line), won({ standings: partialStandings(bad.season) })]).toEqual([
    [3],
    { A: 0, B: 0 },
  ]);
  expect(() => standings(bad.season)).toThrow(expect.objectContaining({ name: 'RulesError' }));
});

test('an opponent with no rows is only its name', () => {
  expect(read(['1,A,B,Ann,,150,150,150']).season.nights[0].matches[0][1]).toEqual({ team: 'B' });
});

test.each([
  ['Lane', [1, 22, 3, 4], { A: 0, B: 0, C: 2, D: 0 }, 2, 0],
  ['Match', [1, 11, 2, 2], { A: 0, B: 0, C: 2, D: 0 }, 2, 0],
  ['Match', [1, 2, 3, 3], { A: 2, B: 2, C: 2, D: 0 }, 0, 1],
  ['Opponent', ['Bye', 'Bye', 'D', 'C'], { A: 2, B: 2, C: 2, D: 0 }, 0, 0],
])(
  'two teams alone by %s %j have byes only if that may be meant',
  (title, cells, points, errors, warnings) => {
    const rows = cells.map((cell, i) => `${'ABCD'[i]},${cell},Bowler ${i},${150 - i}`);
    const league = readLeague(`Team,${title},Bowler,Score\n${rows.join('\n')}`);
    expect([won(league), league.errors.length, league.warnings.length]).toEqual([points, errors, warnings]);
  },
);

test('a row with a slip in its week wins no bye, and one typed at full width is no slip', () => {
  const others = ['1,A,1,Al', '1,B,2,Bo', '1,B,2,Bea', '2,A,1,Al', '2,A,1,Ann', '2,B,2,Bo', '2,B,2,Bea'];
  const wonWith = (week) =>
    won(
      readLeague(
        `Week,Team,Lane,Bowler,Score\n${[...others, `${week},A,1,Ann`].map((row) => `${row},150`).join('\n')}`,
      ),
    );
  expect(['11', '１'].map(wonWith)).toEqual([
    { A: 1, B: 1 },
    { A: 2, B: 2 },
  ]);
});

test('a make-up is a night of its own', () => {
  const rows = ['A,B,Ann,yes', 'B,A,Bo,yes', 'C,D,Cy,', 'D,C,Di,'].map((row) => `2027-01-07,${row},150`);
  const { season } = readLeague(`Date,Team,Opponent,Bowler,Make-up,Score\n${rows.join('\n')}`);
  expect(season.nights.map(({ makeUp, matches }) => [makeUp, matches.length])).toEqual([
    [true, 1],
    [undefined, 1],
  ]);
});

test('the recap of a match that is held open lists only its bowlers', () => {
  const league = read(['1,A,B,Ann,150,150,150,150', '1,A,B,Bo,150,150,1500,150', ...OTHERS]);
  const labels = league.standings.nights[0].matches[0].map((side) =>
    recapTable(side).map(([label]) => label),
  );
  expect(labels).toEqual([
    ['A', 'Ann', 'Bo', 'Scratch', 'Points'],
    ['B', 'Cy', 'Di', 'Scratch', 'Points'],
  ]);
});

test.each([
  ['Opponent', 'BADCCDAB'],
  ['Lane', '12341324'],
])('a team may meet a new opponent each game, by %s', (title, cells) => {
  const rows = [200, 100, 250, 90, 200, 100, 250, 90].map(
    (score, i) =>
      `1,${1 + (i >> 2)},${'ABCD'[i % 4]},${cells[i]},${['Ann', 'Bo', 'Cy', 'Di'][i % 4]},${score}`,
  );
  const league = readLeague(`Week,Round,Team,${title},Bowler,Score\n${rows.join('\n')}`, {
    rules: { points: { game: 1, series: 0 } },
  });
  expect([won(league), league.errors]).toEqual([{ A: 1, B: 1, C: 2, D: 0 }, []]);
});

test('a team and its opponent are found in any language', () => {
  const league = readLeague(
    'Drużyna;Przeciwnik;Gracz;Gra 1;Gra 2\nSowy;Orły;Ewa;150;160\nOrły;Sowy;Jan;140;165',
  );
  expect(won(league)).toEqual({ Sowy: 2, Orły: 1 });
});

test("a sheet's own handicaps count when their column says so", () => {
  const sheet = 'Team,Bowler,Hdcp,Score\nA,Ann,30,150\nB,Bo,0,160';
  expect([won(readLeague(sheet)), won(readLeague(sheet, { columns: { statedHandicap: 'Hdcp' } }))]).toEqual([
    { A: 0, B: 2 },
    { A: 2, B: 0 },
  ]);
});

test('entering averages come from a roster tab, or else from what is known', () => {
  const night = {
    name: 'Week 1',
    rows: [
      ['Team', 'Bowler', 'Score'],
      ['A', 'Ann', 150],
      ['B', 'Bo', 160],
    ],
  };
  const tab = (name) => ({
    name,
    rows: [
      ['Bowler', 'Team', 'Average'],
      ['ANN', 'A', 171],
    ],
  });
  const bowlers = ['ann', 'bo'].map((name) => ({ name, enteringAverage: 99 }));
  expect(readLeague([night, tab('Roster')], { bowlers }).season.bowlers).toEqual([
    { name: 'Ann', enteringAverage: 171 },
    { name: 'Bo', enteringAverage: 99 },
  ]);
  expect(readLeague([night, tab('Averages')]).season.bowlers).toEqual([]);
});

const week = (number, home, away, name = 'Anna', average = '') => [
  `${number},${home},${away},${name},${average},150,150,150`,
  `${number},${away},${home},Cy,,140,140,140`,
];

test.each([
  [['1,A,B,Anna,,150,150,150', '1,B,A,Cy,,,,', ...week(2, 'A', 'B')], 3, '"B" has no scores for Week 1'],
  [[...week(1, 'A', 'B', 'Anna', 150), ...week(2, 'A', 'B', 'Anna', 150)], 2, 'averages never change'],
  [[...week(1, 'A', 'B'), ...week(2, 'A', 'B', 'Ana')], 4, '"Anna" and "Ana" are counted as two bowlers'],
  [[...week(1, 'A', 'B', 'José'), ...week(2, 'A', 'B', 'Jose')], 4, 'two bowlers'],
  [[...week(1, 'Team A', 'Owls'), ...week(2, 'Team B', "Owl's")], 5, 'two teams'],
])('doubt %# is a warning', (rows, line, doubt) => {
  expect(read(rows)).toMatchObject({
    errors: [],
    warnings: [{ line, message: expect.stringContaining(doubt) }],
  });
});

test('a match of more games than any season has is refused before it is laid out', () => {
  const rows = Array.from({ length: 600 }, (_, i) => `A,Ann,150\nB,Bowler ${i},150`);
  expect(() => readLeague(`Team,Bowler,Score\n${rows.join('\n')}`)).toThrow(
    expect.objectContaining({ code: 'too-large' }),
  );
});
