import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse, renderSheet, scorecard } from '@games/bowling';
import { afterAll, describe, expect, test } from 'vitest';
import { version } from '../package.json';

const BIN = fileURLToPath(new URL('../bin.js', import.meta.url));
const GAME = 'X 8/ 36 X 9/ 8/ X 9/ 9G XXX';
const folder = mkdtempSync(join(tmpdir(), 'games-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

const games = (args, input = '', node = [], env = {}) =>
  spawnSync(process.execPath, [...node, BIN, ...args], { input, encoding: 'utf8', cwd: folder, env });

function output(...args) {
  const { status, stdout, stderr } = games(...args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}
const json = (args, input = '') => JSON.parse(output([...args, '--json'], input));

test('help has examples, and the version is the package’s', () => {
  for (const command of [[], ['bowling'], ['league'], ['pick15'], ['fullhouse-dice'], ['rpsls']]) {
    expect(output([...command, '--help'])).toContain(`Examples:\n  games ${command[0] ?? 'bowling'} `);
  }
  expect(output(['--version'])).toBe(`${version}\n`);
});

test('a bowling game is drawn, or given as its scorecard', () => {
  expect(output(['bowling', GAME])).toBe(`${renderSheet(parse(GAME))}\n`);
  expect(json(['bowling', ...GAME.split(' ')])).toEqual(scorecard(parse(GAME)));
  expect(output(['bowling', '--miss', 'G', '--variant', 'no-tap', '9 -8'])).toMatch(
    /\| X {3}\| G 8 \|.*26 so far; 266 is still possible/s,
  );
});

test.each([
  [['-8 X'], [0, 8, 10]],
  [
    ['-8', '-/', '--', '-F'],
    [0, 8, 0, 10, 0, 0, 0, 'F'],
  ],
  [['--'], [0, 0]],
  [['-- -- X'], [0, 0, 0, 0, 10]],
  [
    ['--miss', '-', '--', '-8 X'],
    [0, 8, 10],
  ],
])('%j is a game, not flags', (args, rolls) => {
  expect(JSON.parse(output(['--json', 'bowling', ...args])).frames.flatMap((frame) => frame.rolls)).toEqual(
    rolls,
  );
});

test.each([
  ['81 10 72', ['--ten', 'one-miss'], 19],
  ['81 10 72', ['--ten', 'strike'], 37],
  ['81 10 X', [], 20],
  ['8 1 10', [], 19],
  ['[8, 1, 10]', [], 19],
])('%j with %j scores %i, as an argument and from a pipe', (text, flags, total) => {
  expect(json(['bowling', text, ...flags]).total).toBe(total);
  expect(json(['bowling', ...flags], text).players[0].scorecard.total).toBe(total);
});

test('a doubtful 10 gets one sentence that says what to do, however it comes', () => {
  const sentence =
    'In frame 2, 10 could be a strike or one pin and a miss, so say which with --ten strike or --ten one-miss\n';
  expect(games(['bowling', '81 10 72'])).toMatchObject({ status: 1, stderr: `error: ${sentence}` });
  expect(games(['bowling'], '81 10 72')).toMatchObject({ status: 1, stderr: `error: Line 1: ${sentence}` });
});

test('a 10 on a line of its own is ten pins', () => {
  expect(json(['bowling'], '81\n10\n72\n').players[0].rolls).toEqual([8, 1, 10, 7, 2]);
  expect(json(['bowling'], 'X\n7\n/\n10\n').players[0].rolls).toEqual([10, 7, 3, 10]);
});

describe('keeping score', () => {
  const sheet = (ann, bo) =>
    renderSheet([
      { name: 'Ann', rolls: ann },
      { name: 'Bo', rolls: bo },
    ]);

  test('shows the blank sheet, redraws it, asks again after a bad entry, and undoes', () => {
    const { status, stdout, stderr } = games(['bowling', '--players', 'Ann, Bo'], '7\r\n9\n\n/\nx\nUNDO\n', [
      '--import',
      'data:text/javascript,process.stdin.isTTY=true',
    ]);
    expect([status, stderr]).toEqual([0, 'error: Frame 1, ball 2: only 3 pins are standing, not 9\n']);
    expect(stdout.match(/ {3}1 .*?Bo\n.*?\+\n\|.*?\+\n/gs).map((drawn) => drawn.trimEnd())).toEqual(
      [
        [[], []],
        [[7], []],
        [[7, 3], []],
        [[7, 3], [10]],
        [[7, 3], []],
        [[7, 3], []],
      ].map((rolls) => sheet(...rolls)),
    );
    expect(stdout.match(/Ann, frame 1, ball 2 \(3 standing\)/g)).toHaveLength(3);
    expect(stdout).toMatch(/So far: Ann 10, Bo 0\n$/);
  });

  test('stops at a bad entry from a pipe, and names its line', () => {
    const { status, stdout, stderr } = games(
      ['bowling', '--players', 'Ann,Bo', '--json'],
      'X\n\n72\n99\n81\n',
    );
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: Line 4: .*\n$/)]);
    expect(JSON.parse(stdout).players.map(({ rolls }) => rolls)).toEqual([[10], [7, 2]]);
  });

  test('a bowler can resign', () => {
    expect(output(['bowling', '--players', 'Ann,Bo Li'], 'X\nresign bo li\nResign\n')).toMatch(
      /Resigned: Ann 10, Bo Li 0\n$/,
    );
  });

  test('ends with the result', () => {
    expect(output(['bowling', '--players', 'Ann,Bo'], `${'X 9- '.repeat(9)} XXX 9 -`)).toMatch(
      /Ann wins: Ann 300, Bo 90\n$/,
    );
    expect(json(['bowling'], 'X\n'.repeat(12))).toMatchObject({
      over: true,
      players: [{ scorecard: { total: 300 } }],
    });
  });

  test.each([
    ['07 X', [[0, 7], [10]]],
    [
      '81 X 7 / 3',
      [
        [8, 1, 7, 3],
        [10, 3],
      ],
    ],
    [
      'X7/ 8S1',
      [
        [10, { pins: 8, split: true }, 1],
        [7, 3],
      ],
    ],
    ['7\n2|X', [[7, 2], [10]]],
  ])('reads %j as parse does', (input, rolls) => {
    expect(json(['bowling', '--players', 'Ann,Bo'], input).players.map((each) => each.rolls)).toEqual(rolls);
  });

  test.each([
    ['8-2', ['--players', 'Ann,Bo'], 'could be a miss'],
    ['9-5', ['--players', 'Ann,Bo'], '"9-5" has too many balls'],
    ['145 162', [], '"145" has too many balls'],
    ['X | 5 5 | 5 3 2', ['--variant', 'five-pin'], 'Frame 2, ball 3: this ball is missing'],
  ])('gives no ball of %j to anyone', (input, flags, cause) => {
    const { stdout, stderr } = games(['bowling', '--json', ...flags], input);
    expect(JSON.parse(stdout).players.flatMap((each) => each.rolls)).toEqual([]);
    expect(stderr).toContain(cause);
  });

  test('stops at a line that never ends', () => {
    const { status, stdout, stderr } = games(['bowling'], `X\n${'\0'.repeat(2 ** 20)}`);
    expect([status, stderr]).toEqual([1, 'error: A line can be 64 KiB at most\n']);
    expect(stdout).toMatch(/So far: Bowler 10\n$/);
  });

  test.skipIf(process.platform === 'win32')('hears Ctrl-C while bad entries pour in', async () => {
    const child = spawn(process.execPath, [
      '--import',
      'data:text/javascript,process.stdin.isTTY=true',
      BIN,
      'bowling',
    ]);
    const lines = 500_000;
    let refused = 0;
    child.stdin.on('error', () => {}).write('Q\n'.repeat(lines));
    child.stdout.resume();
    child.stderr.on('data', (chunk) => {
      refused += `${chunk}`.split('\n').length - 1;
      if (!child.killed) child.kill('SIGINT');
    });
    expect(await once(child, 'close')).toEqual([130, null]);
    expect(refused).toBeLessThan(lines / 50);
  });

  test.skipIf(process.platform === 'win32')('prints the sheet so far on Ctrl-C', async () => {
    const child = spawn(process.execPath, [BIN, 'bowling', '--players', 'Ann,Bo']);
    let stdout = '';
    child.stdout.on('data', (chunk) => {
      stdout += chunk;
      if (stdout.includes('Bo, frame 1') && !child.killed) child.kill('SIGINT');
    });
    child.stdin.write('X\n');
    expect(await once(child, 'close')).toEqual([130, null]);
    expect(stdout.split('standing): ').at(-1)).toBe(`\n${sheet([10], [])}\nSo far: Ann 10, Bo 0\n`);
  });
});

describe('a season', () => {
  const SEASON = `=1+1: ${GAME}\n名前\x1b[2J: X\n`;

  test('is a table, from a file or standard input', () => {
    writeFileSync(join(folder, 'season.txt'), SEASON);
    const expected = `Name      Games  Unfinished  Average  High game  High series  Strike %  Spare %  Open %  Handicap
=1+1          1           0      178        178            -        50       67      17        37
名前\ufffd[2J      0           1        -          -            -         -        -       -         -

No header: each line has a game's balls, after any name and date
Encoding: utf-8
`;
    const rule = ['--basis', '220', '--percent', '90%'];
    expect([
      output(['bowling', '--file', 'season.txt', ...rule]),
      output(['bowling', '--file', '-', ...rule], SEASON),
    ]).toEqual([expected, expected]);
  });

  test('keeps names as text for a spreadsheet', () => {
    const rows = output(['bowling', '--file', '-', '--csv'], `${SEASON}a;=1: X\n@b,c: X`).split('\n');
    expect(rows[0]).toMatch(/^\ufeffName,Games,/);
    expect(rows.slice(1)).toEqual([
      "'=1+1,1,0,178,178,,50,67,17",
      '名前\ufffd[2J,0,1,,,,,,',
      '"a;=1",0,1,,,,,,',
      `"'@b,c",0,1,,,,,,`,
      '',
    ]);
  });

  test('reports a bad row, scores the others and fails', () => {
    const { status, stdout, stderr } = games(['bowling', '--file', '-', '--json'], `Ann: 78\nBo: ${GAME}`);
    const message = 'Frame 1, ball 2: only 3 pins are standing, not 8';
    expect([status, stderr]).toEqual([1, `error: Line 1: ${message}\n`]);
    expect(JSON.parse(stdout)).toMatchObject({
      bowlers: [{ name: 'Bo', average: 178, games: [{ line: 2, total: 178, over: true }] }],
      errors: [{ line: 1, message }],
    });
  });

  test('may be several files, read as they are described', () => {
    writeFileSync(join(folder, 'a.csv'), 'nick,won\nAnn,150\nAnn,160');
    writeFileSync(join(folder, 'b.csv'), 'won,nick\n170,ann');
    const files = ['bowling', '--file', 'a.csv', '--file', 'b.csv'];
    expect(games(files).stderr).toMatch(
      /^error: a.csv, line 1: No title .* --column .* The columns are: nick, won\n$/,
    );
    const { bowlers } = json([...files, '--column', 'name=nick', '--column', 'score=won', '--series', '2']);
    expect(bowlers).toMatchObject([
      { stats: { games: 3, highSeries: 310 }, games: { 2: { sheet: 'b.csv', line: 2 } } },
    ]);
    expect(games([...files, '--file', './a.csv']).stderr).toBe('error: A file is given twice\n');
  });

  test.skipIf(process.platform === 'win32')('asks with a line that runs as it is printed', () => {
    writeFileSync(join(folder, 'la liga.csv'), "Jugador,La ida,L'autre $HOME\nAnn,150,160");
    const { status, stderr } = games(['bowling', '--file', 'la liga.csv', '--json']);
    const line = stderr.split('run: games')[1];
    const again = spawnSync(`"${process.execPath}" "${BIN}"${line}`, {
      shell: true,
      cwd: folder,
      encoding: 'utf8',
    });
    expect([status, JSON.parse(again.stdout).bowlers[0].average]).toEqual([1, 155]);
  });

  test('says each thing once, and does not fail for a doubt', () => {
    const doubt = games(['bowling', '--file', '-'], `name,score\n${'Ann,150\nAnn,0\n'.repeat(9)}`);
    expect([doubt.status, doubt.stderr]).toEqual([
      0,
      expect.stringMatching(/^warning: Line 3: A score of 0 .*\n$/),
    ]);
    const { stderr } = games(['bowling', '--file', '-'], `name,score\n${'Ann,150\n,160\n'.repeat(9)}`);
    expect(stderr).toBe('error: Line 3: The name is missing (and on 8 more lines)\n');
  });

  test('is read again by the layout that --json gave', () => {
    writeFileSync(
      join(folder, 'club.csv'),
      Buffer.from('Kdo;Hra;Typ\nDvo\xf8\xe1k;150;\nDvo\xf8\xe1k;200;Pár', 'latin1'),
    );
    const args = ['bowling', '--file', 'club.csv', '--encoding', 'windows-1250'];
    const first = json([...args, '--column', 'score=Hra', '--skip', 'Typ=Pár']);
    expect(first).toMatchObject({ bowlers: [{ name: 'Dvořák', average: 150 }], skipped: [{ line: 3 }] });
    writeFileSync(join(folder, 'first.json'), JSON.stringify(first));
    expect(output([...args, '--layout', 'first.json'])).toMatch(
      /^Dvořák +1 .*\n\nColumns read: Kdo as name; Hra as scores\n.*windows-1250\nSkipped line 3: Typ is "Pár"\n$/ms,
    );
  });

  test('over the limit is refused', () => {
    writeFileSync(join(folder, 'huge.csv'), '');
    truncateSync(join(folder, 'huge.csv'), 2 ** 25 + 1);
    for (const { stderr } of [
      games(['bowling', '--file', 'huge.csv']),
      games(['bowling', '--file', '-'], Buffer.alloc(2 ** 25 + 1)),
    ]) {
      expect(stderr).toBe('error: A season file can be 32 MiB at most\n');
    }
  });
});

describe('a league', () => {
  const sample = (file) => fileURLToPath(new URL(`../../bowling-files/sample/${file}`, import.meta.url));
  const args = ['league', sample('league.csv'), '--rules', sample('rules.json')];

  test('has its standings, its bowlers and its last night', () => {
    expect(output(args)).toMatch(
      /^Standings\nTeam .*\nHawks +1 +26 .*\nBowlers\n.*\n2026-10-15: Owls v Jays\n.* a151 /s,
    );
    expect(output([...args, '--csv'])).toMatch(
      /^Team,Place,Won.*\nHawks,1,26,.*\n\nBowler,Team,.*\n\nOwls,Average,/s,
    );
    const { teams, nights, errors } = json(args);
    // Two matches a night, each for three games of 2 points and a series of 1.
    expect([teams.reduce((sum, { won }) => sum + won, 0), errors]).toEqual([nights.length * 2 * 7, []]);
  });

  test('has its awards on request', () => {
    const [{ name, value }] = json(args).awards.game;
    expect(output([...args, '--awards'])).toMatch(
      new RegExp(`\\nAwards\\nHigh average.*\\nHigh game *\\n${name} +${value}\\n`, 's'),
    );
    expect(output(args)).not.toContain('Awards');
  });

  test('with a bad row still has its tables', () => {
    const sheet = 'Team,Opponent,Bowler,Score\nOwls,Pins,Ann,150\nPins,Owls,Bo,15o\nJays,Hawks,Cy,150';
    const { status, stdout, stderr } = games(['league', '-'], sheet);
    expect([status, stderr.match(/^error: Line \d/gm), stdout]).toEqual([
      1,
      ['error: Line 3', 'error: Line 4'],
      expect.stringMatching(/^Ann +Owls +1 +150/m),
    ]);
  });

  test('refuses bad rules', () => {
    for (const [rules, cause] of [
      ['{ points', 'rules.json is not JSON'],
      ['\ufeff{ "point": 1 }', '"point"'],
    ]) {
      writeFileSync(join(folder, 'rules.json'), rules);
      expect(games(['league', sample('league.csv'), '--rules', 'rules.json'])).toMatchObject({
        status: 1,
        stdout: '',
        stderr: expect.stringContaining(cause),
      });
    }
  });
});

test('--json escapes what a terminal would obey', () => {
  const name = 'A\u009b\u202eB';
  const text = output(['bowling', '--players', name, '--json']);
  expect([/[^\n -~]/.test(text), JSON.parse(text).players[0].name]).toEqual([false, name]);
});

test('Pick15 shows the board, the result and the analysis', () => {
  expect(output(['pick15', ...'528164379'])).toMatch(/^ B2 \| B7 \| R6\n.*\n\nA draw\n$/s);
  expect(output(['pick15', '--first', 'blue', '2,9,7', '5 6'])).toContain('Blue wins: 2 + 7 + 6 = 15');
  expect(output(['pick15', '--analyze', '5', '7'])).toMatch(
    /Red to move\n2 {2}win in 5 moves\n.*3 {2}draw in 7 moves/s,
  );
  expect(output(['pick15', '--variant', 'free', '--analyze', '5@4', '1@0'])).toMatch(
    /^ B1 \| {2}\. \| {2}\.\n.*\n9@8 {2}win in 1 move\n$/s,
  );
  expect(json(['pick15', '--variant', 'free', '--analyze', '5@4', '1@0']).analysis).toContainEqual({
    move: { cell: 8, number: 9 },
    outcome: 'win',
    plies: 1,
  });
});

test('colour is for terminals, unless NO_COLOR is set', () => {
  const terminal = ['--import', 'data:text/javascript,process.stdout.isTTY=true'];
  const coloured = (...args) => output(['pick15', '5'], '', ...args).includes('\x1b[31m');
  expect([
    coloured(terminal, { TERM: 'xterm' }),
    coloured(terminal, { TERM: 'xterm', NO_COLOR: '1' }),
    coloured(),
  ]).toEqual([true, false, false]);
});

test('dice and weapons', () => {
  const grid = ['fullhouse-dice', '12345', '23451', '34512', '4512.', '5123.'];
  expect(output(grid)).toMatch(/^1 2 3 4 5 \| 7\n.*7 7 7 7 0 \| 52\n$/s);
  expect(json(grid)).toEqual({ rows: [7, 7, 7, 0, 3], columns: [7, 7, 7, 7, 0], total: 52 });
  expect(output(['fullhouse-dice', '12366'])).toBe('Straight of 3 and Pair: 4\n');
  expect(output(['rpsls', 'spock', 'paper'])).toBe('Paper disproves Spock\n');
  expect(json(['fullhouse-dice', '4.4']).combinations[0].id).toBe('pair');
  expect(output(['rpsls', 'sc', ':lizard:'])).toBe('Scissors decapitates lizard\n');
  expect(json(['rpsls', '✊', 'Lizard'])).toEqual({
    a: 'rock',
    b: 'lizard',
    outcome: 'win',
    explanation: 'Rock crushes lizard',
  });
});

test.each([
  [['bowling', 'X 78'], 'Frame 2, ball 2: only 3 pins'],
  [['bowling', '--', '81', 'X'], 'put the game in quotes'],
  [['bowling', '--varient\x1b'], "unknown option '--varient\ufffd'"],
  [['bowling', '--variant', 'lawn'], 'Allowed choices are ten-pin'],
  [['bowling', 'X', '--players', 'Ann'], 'Give only one of'],
  [['bowling', '--players', 'Ann,'], 'A name cannot be blank'],
  [['bowling', 'season.csv'], 'use --file'],
  [['bowling', 'X', '--csv'], 'needs --file'],
  [['bowling', 'X', '--skip', 'a=b'], 'needs --file'],
  [['bowling', '--file', '-', '--skip', 'Baker'], 'title=value'],
  [['bowling', '--file', 'missing.csv'], 'Cannot read missing.csv: there is no such file'],
  [['bowling', '--file', '.'], 'it is a folder'],
  [['bowling', '--file', '-', '--basis', '220'], 'both --basis and --percent'],
  [['bowling', '--file', '-', '--basis', '220', '--percent', '0.9'], 'whole number'],
  [['bowling', '--file', '-', '--csv', '--json'], 'not both'],
  [['pick15', '5', '5'], 'Move 2: The 5 is already taken'],
  [['pick15', '5', 'x'], 'Move 2: "x" is not a tile'],
  [['pick15', '--variant', 'free', '5'], 'such as 5@4'],
  [['fullhouse-dice', '123', '1x3', '123'], 'Row 2: cell 2 must be 1 to 6'],
  [['fullhouse-dice', '123', '12', '123'], 'Row 2: Each row'],
  [['rpsls', 'rock', 'well'], 'Second player: The weapon must be'],
  [['rpsls', 's', 'rock'], 'First player: "s" could be scissors or spock'],
  [['rpsls', 'rock'], "missing required argument 'second'"],
  [['chess'], "unknown command 'chess'"],
])('%j gets one message', (args, cause) => {
  const { status, stdout, stderr } = games(args);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^error: .*\n(\(Did you mean .*\n)?$/);
  expect(stderr).toContain(cause);
});
