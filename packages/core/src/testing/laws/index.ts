import fc from 'fast-check';
import { describe, test } from 'vitest';
import type { Library } from '../../library';
import { deepFreeze } from '../../log';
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
  const law = (name: string, holds: (game: Game, n: number, states: Game[]) => void, numRuns = 10): void => {
    const property = fc.property(randomGames(rules, options), (states) => {
      deepFreeze(states).forEach(holds);
    });
    test(name, () => fc.assert(property, { numRuns }));
  };
  const subject = { rules, options, candidates, asObject, law } as Subject;
  describe(`the laws under ${JSON.stringify(options)}`, () => {
    for (const laws of [playingLaws, keepingLaws, refusingLaws, resigningLaws, showingLaws]) laws(subject);
  });
}
