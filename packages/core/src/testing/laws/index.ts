import fc from 'fast-check';
import { describe, test } from 'vitest';
import type { Library } from '../../library';
import { type AnyLog, deepFreeze } from '../../log';
import { randomGames } from '../playing';
import { keepingLaws } from './keeping';
import { playingLaws } from './playing';
import { refusingLaws } from './refusing';
import { resigningLaws } from './resigning';
import { showingLaws } from './showing';
import type { Subject } from './subject';

/** The laws that every game obeys. `Subject` explains the arguments. */
export function describeLaws<Game, Move, Options>(
  rules: Library<Game, Move, Options>,
  options: Options,
  candidates: readonly Move[],
  asObject: (move: Move) => Move = (move) => move,
): void {
  const law: Subject['law'] = (name, holds, cost) => {
    // Some moves of many games find more than every move of a few.
    const property = fc.property(randomGames(rules, options), fc.noBias(fc.nat()), (states, drawn) => {
      const last = states.length - 1;
      const one = drawn % 4 ? drawn % states.length : last;
      for (const [n, game] of deepFreeze(states).entries())
        if (cost === 'slow' ? n === one : n % 3 === drawn % 3 || n === last)
          holds(game as AnyLog, n, states as AnyLog[]);
    });
    test(name, () => fc.assert(property, { numRuns: 30 }));
  };
  const subject = { rules, options, candidates, asObject, law } as Subject;
  describe(`the laws under ${JSON.stringify(options)}`, () => {
    for (const laws of [playingLaws, keepingLaws, refusingLaws, resigningLaws, showingLaws]) laws(subject);
  });
}
