import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Library } from '../rules';
import { deepFreeze, randomGames, spoil } from './playing';
import { JUNK, refusal } from './refusals';

/** The laws of what `Library` adds to `Rules`. `candidates` are as in `describeLaws`. */
export function describeLibraryLaws<Game extends object, Move, Options>(
  rules: Library<Game, Move, Options>,
  options: Options,
  candidates: readonly Move[],
): void {
  const { actors, formatMove, history, legalMoves, moveError, parseMove, play, rewind, status, winners } =
    rules;

  function law(name: string, holds: (states: Game[], last: Game) => void, numRuns = 10): void {
    const property = fc.property(randomGames(rules, options), (states) => {
      holds(deepFreeze(states), states.at(-1) as Game);
    });
    test(name, () => fc.assert(property, { numRuns }));
  }

  describe(`the library's laws under ${JSON.stringify(options)}`, () => {
    law('history has an entry for each move, by someone who could move', (states, last) => {
      expect(states.map((game) => history(game).length)).toEqual([...states.keys()]);
      for (const [n, { actor, move }] of history(last).entries()) {
        expect(actors(states[n] as Game)).toContain(actor);
        expect(play(states[n] as Game, move as Move)).toStrictEqual(states[n + 1]);
      }
    });

    law('rewind gives every earlier game, and no other', (states, last) => {
      expect(states.map((_, n) => rewind(last, n))).toStrictEqual(states);
      for (const n of [undefined, -1, 0.5, '1', states.length]) {
        expect(refusal(() => rewind(last, n as number)).code).toBe('bad-option');
      }
    });

    law(
      'parseMove reads what formatMove writes, in any letter case',
      (states) => {
        for (const game of states) {
          const moves = legalMoves(game);
          const texts = moves.map(formatMove);
          expect(texts.map((text) => parseMove(text, game))).toStrictEqual(moves);
          expect(texts.map((text) => parseMove(` ${text.toUpperCase()}\n`, game))).toStrictEqual(moves);
          for (const { move } of history(game).slice(-1)) expect(formatMove(move)).toMatch(/^\S.{0,29}$/);
        }
      },
      3,
    );

    law('the winners have the highest score, and there are none before the end', (states, last) => {
      expect(states.slice(0, -1).flatMap(winners)).toEqual([]);
      const scores = rules.seats(last).map(({ score }) => score);
      const unbeaten = (seat: number): boolean => scores.every((score) => score <= (scores[seat] as number));
      expect(winners(last)).toEqual([...scores.keys()].filter(unbeaten));
    });

    law(
      'a refusal has a reason that belongs to one code, survives JSON, and cannot change a rule',
      (states) => {
        const codes = new Map<string, string>();
        for (const game of states) {
          for (const move of [undefined, {}, ...JUNK, ...candidates]) {
            const refused = moveError(game, move);
            if (!refused) continue;
            const { code, details } = refused;
            expect(details.reason).toMatch(/^[a-z]+(-[a-z]+)*$/);
            expect(codes.get(details.reason) ?? code).toBe(code);
            codes.set(details.reason, code);
            const sent = JSON.parse(JSON.stringify(refusal(() => play(game, move as Move))));
            expect(sent).toEqual({ ...refused, name: 'RulesError' });
            spoil(refused);
            expect(moveError(game, move)?.details).toEqual(sent.details);
          }
        }
      },
      1,
    );

    law(
      'the history cannot change a game',
      (states) => {
        for (const game of states.map(rules.restore)) {
          const before = structuredClone([game, status(game), history(game)]);
          spoil(history(game));
          expect([game, status(game), history(game)]).toStrictEqual(before);
        }
      },
      1,
    );

    test('whatever is not a game, a move or its text is refused', () => {
      const game = rules.newGame(options);
      const text = formatMove(legalMoves(game)[0]);
      const takers = [
        history,
        winners,
        (junk: Game) => rewind(junk, 0),
        (junk: Game) => parseMove(text, junk),
      ];
      for (const junk of [undefined, ...JUNK]) {
        for (const take of takers) expect(refusal(() => take(junk as Game)).code).toBe('bad-game');
        expect(refusal(() => formatMove(junk)).details).toHaveProperty('reason');
        // '7' is a move in some games.
        if (junk !== '7')
          expect(refusal(() => parseMove(junk as string, game)).details).toHaveProperty('reason');
      }
      expect(parseMove(text.padEnd(2 ** 16), game)).toStrictEqual(parseMove(text, game));
      expect(refusal(() => parseMove(text.padEnd(2 ** 16 + 1), game)).code).toBe('too-large');
    });
  });
}
