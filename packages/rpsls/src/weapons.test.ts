import { expectRefusal, JUNK, refusal } from '@games/core/testing';
import { expect, test } from 'vitest';
import { parseWeapon } from './index';

test.each([
  ['rock', ['rock', ' ROCK\n', '✊', '✊🏿', '👊', '🪨']],
  ['paper', ['Paper', '✋', '🤚', '🖐️', '📄']],
  ['scissors', ['scissors', '✌️', '✌', '✂️', '✌🏽']],
  ['lizard', ['lizard', '🦎']],
  ['spock', [' Spock ', '🖖', '🖖🏻']],
])('%s is read', (weapon, texts) => {
  for (const text of texts) expect(parseWeapon(text)).toBe(weapon);
});

test('anything else is refused', () => {
  for (const junk of [...JUNK, 'r', 'rock paper', '✊✋'])
    expect(refusal(() => parseWeapon(junk)).code).toBe('bad-weapon');
  const classic = () => parseWeapon('Spock', { variant: 'classic' });
  expectRefusal(classic, 'bad-weapon', 'The weapon must be one of rock, paper, scissors, not "Spock"');
  expectRefusal(
    () => parseWeapon('rock', { variant: 'x' }),
    'bad-option',
    'The variant must be one of rpsls, classic, not "x"',
  );
  expect(parseWeapon('rock'.padEnd(65_536))).toBe('rock');
  expectRefusal(() => parseWeapon('rock'.padEnd(65_537)), 'too-large', 'A text can be 64 KiB at most');
});
