import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusalOf } from '../errors';
import type { Rules } from '../rules';
import { deepFreeze, randomGames, spoil } from './playing';
import { JUNK, refusal } from './refusals';

/**
 * The laws that every game obeys. `candidates` holds every move that `legalMoves` could ever list
 * under these options, and some near misses. `asObject` spells a move as an object, where it is not one.
 */
export function describeLaws<Game extends object, Move, Options>(
  rules: Rules<Game, Move, Options>,
  options: Options,
  candidates: readonly Move[],
  asObject: (move: Move) => Move = (move) => move,
): void {
  const { newGame, play, moveError, legalMoves, actors, seats, status, undo, restore } = rules;

  function law(name: string, holds: (game: Game, before: Game | undefined) => void, numRuns = 10): void {
    const property = fc.property(randomGames(rules, options), (states) => {
      for (const [i, game] of deepFreeze(states).entries()) holds(game, states[i - 1]);
    });
    test(name, () => fc.assert(property, { numRuns }));
  }

  describe(`the laws under ${JSON.stringify(options)}`, () => {
    law('a game survives JSON, as text or parsed', (game) => {
      const text = JSON.stringify(game);
      expect(restore(text)).toStrictEqual(game);
      expect(restore(JSON.parse(text))).toStrictEqual(game);
      expect(status(JSON.parse(text))).toStrictEqual(JSON.parse(JSON.stringify(status(game))));
    });

    law('undo gives the game before, and leaves the empty game alone', (game, before) => {
      expect(undo(game)).toStrictEqual(before ?? game);
    });

    law('the game is over exactly when nobody can move', (game) => {
      const { over } = status(game);
      expect([legalMoves(game).length === 0, actors(game).length === 0]).toEqual([over, over]);
      for (const actor of actors(game)) expect(actor === 'chance' || actor in seats(game)).toBe(true);
    });

    law(
      'legalMoves lists exactly the moves that play takes',
      (game) => {
        const texts = (moves: readonly Move[]): string[] => moves.map((move) => JSON.stringify(move)).sort();
        expect(texts(candidates.filter((move) => !moveError(game, move)))).toEqual(texts(legalMoves(game)));
      },
      3,
    );

    law(
      'moveError says what play throws',
      (game) => {
        for (const move of [undefined, ...JUNK, ...(status(game).over ? candidates : [])]) {
          const { name: _, message, ...fields } = refusal(() => play(game, move as Move));
          expect(moveError(game, move)).toStrictEqual({ message, ...fields });
        }
      },
      1,
    );

    law('play keeps only the fields it knows', (game) => {
      for (const move of legalMoves(game).slice(0, 3).map(asObject)) {
        expect(play(game, { ...move, note: 1 })).toStrictEqual(play(game, move));
      }
    });

    test('nothing that is handed out can change a game', () => {
      const answers = (game: Game): unknown[] => [status, legalMoves, actors, seats].map((ask) => ask(game));
      const [states] = fc.sample(randomGames(rules, options), 1) as [Game[]];
      for (const state of states) {
        const game = restore(state);
        const before = structuredClone([game, answers(game)]);
        spoil(answers(game));
        expect([game, answers(game)]).toStrictEqual(before);
      }
    });

    test('nothing that is handed out can change a rule', () => {
      const constants = Object.values(rules).filter((value) => typeof value === 'object');
      const before = structuredClone(constants);
      constants.forEach(spoil);
      expect(constants).toStrictEqual(before);
    });

    law(
      'a game built by hand is what restore makes of it, or is refused',
      (game) => {
        const { moves } = game as { moves: unknown[] };
        const changes = [
          { options: {} },
          ...[[null], [{}], moves.slice(1), [...moves, ...moves]].map((moves) => ({ moves })),
        ];
        for (const built of changes.map((change) => ({ ...game, ...change }))) {
          const refused = refusalOf(() => restore(built));
          expect(refusalOf(() => status(built))).toEqual(refused);
          if (!refused) expect(status(built)).toStrictEqual(status(restore(built)));
        }
      },
      1,
    );

    test('a game is tagged with its name and the version of its format', () => {
      expect(newGame(options)).toHaveProperty('format', expect.stringMatching(/^[a-z\d-]+\/\d+$/));
    });

    test('whatever is not a game, an option or a save is refused', () => {
      const takers = [
        legalMoves,
        actors,
        seats,
        status,
        undo,
        (game: Game) => play(game, candidates[0] as Move),
      ];
      for (const junk of JUNK) {
        for (const take of takers) expect(refusal(() => take(junk as Game)).code).toBe('bad-game');
        expect(refusal(() => newGame(junk as Options)).code).toBe('bad-option');
        expect(refusal(() => restore(junk)).code).toBe('bad-save');
        const moves = [legalMoves(newGame(options))[0], junk];
        expect(refusal(() => restore({ ...newGame(options), moves })).move).toBe(2);
      }
    });
  });
}
