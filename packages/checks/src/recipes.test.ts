import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import type { Server } from 'node:http';
import { join } from 'node:path';
import * as dice from '@games/fullhouse-dice';
import { createBot } from '@games/fullhouse-dice/bots';
import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { Window } from 'happy-dom';
import { act, createElement } from 'react';
import type { Root } from 'react-dom/client';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { examplesIn } from './markdown';
import { inPackage, read } from './workspace';

// examples.test.ts checks the recipes' types. Here they are used as their pages say.
const folder = inPackage('checks', 'node_modules/.recipes');
const pageOf = (recipe) => `${recipe === 'tracker' ? 'packages/bowling/docs' : 'docs/recipes'}/${recipe}.md`;
const codeOf = (recipe) => examplesIn(read(pageOf(recipe)))[0].code;

function load(recipe) {
  const file = join(folder, `${recipe}.mjs`);
  writeFileSync(file, transformSync(codeOf(recipe), { loader: 'tsx', jsx: 'automatic' }).code);
  return import(file);
}

beforeAll(() => {
  mkdirSync(folder, { recursive: true });
});
afterAll(() => rmSync(folder, { recursive: true }));

test.each(['elimination', 'daily-dice', 'react'])('the recipe %s has 40 lines at most', (recipe) => {
  expect(codeOf(recipe).trimEnd().split('\n').length).toBeLessThanOrEqual(40);
});

test('the tracker draws any sheet, and a key press changes only its own frame', async () => {
  const { draw, figures, press } = await load('tracker');
  const sheets = fc.array(fc.array(fc.nat(11), { maxLength: 3 }), { minLength: 10, maxLength: 10 });
  const box = fc.record({ frame: fc.integer({ min: 1, max: 10 }), ball: fc.integer({ min: 1, max: 3 }) });
  const keys = fc.array(fc.tuple(box, fc.constantFrom(...'X/-F0379?', '', '11')), { maxLength: 20 });
  const property = fc.property(sheets, keys, (first, presses) => {
    let sheet = first;
    for (const [at, key] of presses) {
      const after = press(sheet, at, key).sheet;
      expect(after.with(at.frame - 1, [])).toEqual(sheet.with(at.frame - 1, []));
      sheet = after;
      const drawn = draw(sheet).map(({ marks, problem }) => Boolean(marks || problem));
      expect(drawn).toEqual(sheet.map((rolls) => rolls.length > 0));
    }
    const { games, unfinished } = figures([sheet]);
    expect(games + unfinished).toBe(draw(sheet).some(({ problem }) => problem) ? 0 : 1);
  });
  fc.assert(property);
});

test('a channel plays until one is left', async () => {
  const said = [];
  const { createElimination } = await load('elimination');
  const { choose, endRound } = createElimination(['Ann', 'Bo', 'Cy', 'Di'], (text) => said.push(text));
  endRound();
  expect([choose('Ann', 'spock'), choose('Ann', 'r'), choose('Ann', '✋'), choose('Bo', 'Paper')]).toEqual([
    'The weapon must be one of rock, paper, scissors, not "spock"',
    'You chose rock',
    'You chose paper',
    'You chose paper',
  ]);
  choose('Cy', 'rock');
  expect(said).toEqual([]);
  endRound();
  expect([choose('Cy', 'rock'), choose('Di', 'rock')]).toEqual(Array(2).fill('You are not in this round'));
  for (const [ann, bo] of ['rr', 'rp']) {
    choose('Bo', bo);
    choose('Ann', ann);
  }
  expect(choose('Bo', 'rock')).toBe('You are not in this round');
  expect(said).toEqual([
    ...['Ann 📄, Bo 📄, Cy 🪨', 'Still in: Ann, Bo'],
    ...['Bo 🪨, Ann 🪨', 'Still in: Bo, Ann'],
    ...['Bo 📄, Ann 🪨', 'Bo wins'],
  ]);
});

describe('the daily server', () => {
  const DAY = '2027-01-01';
  const todays = (round) => dice.seededRoll(DAY, round);
  const SIXES = { type: 'roll', dice: [6, 6] };
  let server: Server;

  function played(rollOf, options?) {
    const bot = createBot('greedy', { random: dice.seededRandom(1) });
    let game = dice.newGame(options);
    for (let now = dice.status(game); !now.over; now = dice.status(game))
      game = dice.play(game, now.phase === 'roll' ? rollOf(now.round) : bot(game));
    return game;
  }

  async function post(game) {
    const request = { method: 'POST', body: JSON.stringify(game) };
    const response = await fetch(`http://127.0.0.1:${server.address().port}`, request);
    return [response.status, await response.json()];
  }

  beforeAll(async () => {
    vi.setSystemTime(`${DAY}T12:00Z`);
    ({ server } = await load('daily-dice'));
    await once(server.listen(0, '127.0.0.1'), 'listening');
  });
  afterAll(() => {
    server.close();
    vi.useRealTimers();
  });

  const honest = played(todays);

  test('gives the score of an honest game', async () => {
    expect(await post(honest)).toEqual([200, { score: dice.status(honest).score.total }]);
  });

  test.each([
    ['all sixes', played(() => SIXES), 422, 'Round 1 does not have'],
    ['a better last roll', played((round) => (round < 13 ? todays(round) : SIXES)), 422, 'Round 13 does not'],
    ['a larger grid', played(todays, { size: 6 }), 422, '5 by 5'],
    ['an unfinished game', dice.undo(honest), 422, 'to the end'],
    ['a resigned game', dice.play(dice.undo(honest), { resign: true }), 422, 'to the end'],
    ['an illegal game', { ...honest, moves: honest.moves.slice(1) }, 400, 'Saved move 1'],
    ['a long text', 'x'.repeat(10_000), 413, '10000 bytes'],
  ])('refuses %s', async (_, game, code, reason) => {
    expect(await post(game)).toMatchObject([code, { error: expect.stringContaining(reason) }]);
  });
});

describe('the React component', () => {
  const window = new Window();
  let root: Root;

  beforeAll(async () => {
    vi.stubGlobal('window', window);
    vi.stubGlobal('document', window.document);
    vi.stubGlobal('navigator', window.navigator);
    vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
    // React looks for a window as it loads.
    const { createRoot } = await import('react-dom/client');
    const { App } = await load('react');
    root = createRoot(window.document.body);
    act(() => root.render(createElement(App)));
  });
  afterAll(() => {
    act(() => root.unmount());
    vi.unstubAllGlobals();
  });

  test.each([
    ['bowling', 0, /Ann.*300.*Bo.*300/s, () => '10'],
    ['Pick15', 1, /Red wins: 6 \+ 5 \+ 4 = 15$/, (labels) => labels[0]],
    ['dice', 2, /Finished with a score of \d+$/, (labels) => labels[0]],
    ['RPSLS', 3, /Player b wins$/, (labels) => (labels.includes('a:rock') ? 'a:rock' : 'b:paper')],
  ])('resigns, undoes and plays %s to the end', (_, place, ending, pick) => {
    const table = window.document.querySelectorAll('section')[place];
    const shown = () => table.querySelector('pre').textContent;
    const buttons = () => [...table.querySelectorAll('button')];
    const labels = () => buttons().map(({ textContent }) => textContent);
    const click = (label) => act(() => buttons()[labels().indexOf(label)].click());
    const moves = () => labels().filter((label) => !/^Resign|^Undo/.test(label));

    const start = shown();
    click(labels().at(-2));
    expect(shown()).toMatch(/resigned/i);
    click('Undo');
    expect(shown()).toBe(start);
    for (let clicks = 0; clicks < 50 && moves().length; clicks++) click(pick(moves()));
    expect([shown(), labels()]).toEqual([expect.stringMatching(ending), ['Undo']]);
  });
});
