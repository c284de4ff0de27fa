import { expect, test } from 'vitest';
import { newGame, outcome, playRound, VARIANTS } from '..';
import { createBot } from '.';
import COUNTS from './people.json';
import { situationsOf } from './situations';

test('the situations of three rounds fill the rows of the counts, whatever weapon they begin with', () => {
  const rows = COUNTS.map(() => new Set());
  for (let code = 0; code < 3 ** 6; code++) {
    const places = [...code.toString(3).padStart(6, '0')].map(Number);
    const turned = (by) =>
      [0, 2, 4].map((i) => ({ opponent: (places[i] + by) % 3, bot: (places[i + 1] + by) % 3 }));
    expect(situationsOf(turned(1), 3)).toEqual(situationsOf(turned(0), 3));
    for (const [back, row] of situationsOf(turned(0), 3).entries()) rows[back].add(row);
  }
  expect(rows.map((seen) => [...seen].sort((a, b) => a - b))).toEqual(
    COUNTS.map((counts) => [...Array(counts.length / 3).keys()]),
  );
});

test.each(VARIANTS)('in %s the bot expects a winner to stay, and a loser to change', (variant) => {
  const reply = (b) => createBot('adaptive', { random: () => 0 })(playRound(newGame({ variant }), 'rock', b));
  expect(outcome(reply('scissors').weapon, 'rock')).toBe('win');
  expect(outcome(reply('paper').weapon, 'rock')).not.toBe('win');
});
