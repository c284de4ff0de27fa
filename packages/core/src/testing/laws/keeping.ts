import { expect, test } from 'vitest';
import { refusalOf } from '../../errors';
import { spoil } from '../playing';
import type { Game, Subject } from './subject';

export function keepingLaws({ rules, options, asObject, law }: Subject): void {
  const { actors, history, legalMoves, newGame, play, restore, seats, status, winners } = rules;
  const answers = (game: Game): unknown[] =>
    [status, legalMoves, actors, seats, history, winners].map((ask) => ask(game));

  law('a game survives JSON, as text or parsed', (game) => {
    const text = JSON.stringify(game);
    expect(restore(text)).toStrictEqual(game);
    expect(restore(JSON.parse(text))).toStrictEqual(game);
    expect(status(JSON.parse(text))).toStrictEqual(JSON.parse(JSON.stringify(status(game))));
  });

  law(
    'a game is tagged with its name and the version of its format, which play does not change',
    ({ format }) => {
      expect(format).toMatch(/^[a-z\d-]+\/\d+$/);
      expect(format).toBe(newGame(options).format);
    },
    'slow',
  );

  law(
    'nothing that is handed in or out can change a game',
    (state) => {
      const start = restore(structuredClone(state));
      const moves = legalMoves(start).slice(0, 1).map(asObject);
      const game = moves.reduce<Game>((before, move) => play(before, move), start);
      const before = structuredClone([game, answers(game)]);
      spoil([moves, answers(game)]);
      spoil(game.moves);
      spoil(game.options);
      Reflect.set(game.moves, game.moves.length, game.moves[0]);
      expect([game, answers(game)]).toStrictEqual(before);
    },
    'slow',
  );

  test('nothing that is handed out can change a rule', () => {
    const constants = Object.values(rules).filter((value) => typeof value === 'object');
    const before = structuredClone(constants);
    constants.forEach(spoil);
    expect(constants).toStrictEqual(before);
  });

  law(
    'a game built by hand is what restore makes of it, or is refused',
    (game) => {
      const { moves } = game;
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
    'slow',
  );
}
