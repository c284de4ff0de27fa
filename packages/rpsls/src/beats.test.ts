import { expectRefusal, JUNK, refusal } from '@games/core/testing';
import { expect, test } from 'vitest';
import { beats, explain, outcome, WEAPONS, WINS } from './index';
import { modelOutcome } from './rpsls.model';

test('every pair agrees with the model', () => {
  for (const a of WEAPONS) {
    for (const b of WEAPONS) {
      expect([outcome(a, b), beats(a, b)]).toEqual([modelOutcome(a, b), modelOutcome(a, b) === 'win']);
      expect(explain(a, b)).toBe(explain(b, a));
    }
  }
});

test('each win has its sentence', () => {
  expect(WINS.map(({ winner, loser }) => explain(loser, winner))).toEqual([
    'Rock crushes scissors',
    'Rock crushes lizard',
    'Paper covers rock',
    'Paper disproves Spock',
    'Scissors cuts paper',
    'Scissors decapitates lizard',
    'Lizard eats paper',
    'Lizard poisons Spock',
    'Spock smashes scissors',
    'Spock vaporizes rock',
  ]);
  for (const { winner, verb, loser } of WINS)
    expect(explain(winner, loser).toLowerCase()).toBe(`${winner} ${verb} ${loser}`);
  expect([explain('rock', 'rock'), explain('spock', 'spock')]).toEqual([
    'Both chose rock',
    'Both chose Spock',
  ]);
});

test('what is not a weapon is refused', () => {
  for (const read of [beats, outcome, explain]) {
    for (const junk of JUNK) {
      expect([refusal(() => read(junk, 'rock')).code, refusal(() => read('rock', junk)).code]).toEqual([
        'bad-weapon',
        'bad-weapon',
      ]);
    }
  }
  expectRefusal(
    () => beats('Rock', 'rock'),
    'bad-weapon',
    `The weapon must be one of ${WEAPONS.join(', ')}, not "Rock"`,
  );
});
