import { expectRefusal, JUNK, refusal } from '@games/core/testing';
import { expect, test } from 'vitest';
import { EMOJI, newGame, parseMove, parseWeapon, play } from './index';

test.each([
  ['rock', ['rock', 'r', ':rock:', '✊ 🏿', ' ROCK\n', '✊', '✊🏿', '👊', '🪨']],
  ['paper', ['Paper', 'P', '✋', '🤚', '🖐️', '📄']],
  ['scissors', ['scissors', 'sc', '✌️', '✌', '✂️', '✌🏽']],
  ['lizard', ['lizard', 'liz', '🦎']],
  ['spock', [' Spock ', 'sp', '🖖', '🖖🏻']],
])('%s is read', (weapon, texts) => {
  for (const text of [...texts, EMOJI[weapon]]) expect(parseWeapon(text)).toBe(weapon);
});

test('anything else is refused', () => {
  for (const junk of [...JUNK, 'rocks', 'ock', '::', ':rock', 'r:o:', ':r:o', 'rock paper', '✊✋'])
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

test('a beginning must be of one weapon of the variant', () => {
  expectRefusal(() => parseWeapon('s'), 'bad-weapon', '"s" could be scissors or spock', {
    details: { reason: 'ambiguous-weapon', given: '"s"', weapons: ['scissors', 'spock'] },
  });
  expect(parseWeapon('s', { variant: 'classic' })).toBe('scissors');
  expect(parseMove('a:s', newGame({ variant: 'classic' })).weapon).toBe('scissors');
});

test('a move names its player, unless only one has still to choose', () => {
  for (const text of ['b:rock', 'B r', 'b: ✊', 'b :rock:'])
    expect(parseMove(text, newGame())).toEqual({ player: 'b', weapon: 'rock' });
  const after = (player) => parseMove('p', play(newGame(), { player, weapon: 'rock' }));
  expect(['a', 'b'].map(after)).toEqual(['b', 'a'].map((player) => ({ player, weapon: 'paper' })));
  expectRefusal(() => parseMove('p', newGame()), 'bad-move', 'Say whose weapon it is: a:paper or b:paper', {
    details: { reason: 'no-player', weapon: 'paper' },
  });
  for (const text of ['ab:rock', 'a:?', 'a:'])
    expect(refusal(() => parseMove(text, newGame())).code).toBe('bad-weapon');
});
