import { expect, test } from 'vitest';
import { isFields } from '../../input';
import { spoil } from '../playing';
import { JUNK, refusal } from '../refusals';
import type { Game, Subject } from './subject';

export function refusingLaws({ rules, options, candidates, asObject, law }: Subject): void {
  const { formatMove, legalMoves, moveError, newGame, parseMove, play, restore, rewind } = rules;

  law(
    'moveError says what play throws, in words that survive JSON and cannot change a rule',
    (game) => {
      const junk = [undefined, {}, ...JUNK];
      for (const move of [...junk, ...candidates]) {
        const refused = moveError(game, move);
        if (!refused && !junk.includes(move)) continue;
        const sent = JSON.parse(JSON.stringify(refusal(() => play(game, move))));
        expect(sent).toEqual({ ...refused, name: 'RulesError' });
        spoil(refused);
        expect(moveError(game, move)?.details).toEqual(sent.details);
      }
    },
    'slow',
  );

  const codes = new Map<string, string>();
  law(
    'a reason belongs to one code',
    (game) => {
      for (const move of [undefined, {}, ...JUNK, ...candidates]) {
        const refused = moveError(game, move);
        if (!refused) continue;
        expect(codes.get(refused.details.reason) ?? refused.code).toBe(refused.code);
        codes.set(refused.details.reason, refused.code);
      }
    },
    'slow',
  );

  law('a field that the game does not know is refused by name', (game) => {
    for (const move of legalMoves(game).slice(0, 3).map(asObject)) {
      const { code, message, path } = refusal(() => play(game, { ...move, note: 1 }));
      expect([code, message, path]).toEqual(['unknown-field', expect.stringContaining('"note"'), ['note']]);
    }
  });

  test('whatever is not a game is refused', () => {
    const [move] = legalMoves(newGame(options));
    const takers = [
      ...[legalMoves, rules.actors, rules.seats, rules.status, rules.winners, rules.undo],
      ...[rules.history, rules.withoutSecrets, rules.render],
      (game: Game) => play(game, move),
      (game: Game) => rewind(game, 0),
      (game: Game) => parseMove(formatMove(move), game),
    ];
    for (const junk of [undefined, ...JUNK]) {
      for (const take of takers) expect(refusal(() => take(junk as Game)).code).toBe('bad-game');
    }
  });

  test('whatever is not an option or a save is refused, with the path to it', () => {
    const game = newGame(options);
    for (const junk of JUNK) {
      const unknown = isFields(junk) ? Object.keys(junk) : [];
      expect(refusal(() => newGame(junk))).toMatchObject({ code: 'bad-option', path: unknown });
      expect(refusal(() => restore(junk))).toMatchObject({ code: 'bad-save', path: [] });
      const { move, path } = refusal(() => restore({ ...game, moves: [legalMoves(game)[0], junk] }));
      expect([move, path.slice(0, 2)]).toEqual([2, ['moves', 1]]);
    }
    for (const option of ['note', ...Object.keys(game.options)]) {
      const spoilt = { ...game.options, [option]: 'junk' };
      expect(refusal(() => newGame(spoilt)).path).toEqual([option]);
      expect(refusal(() => restore({ ...game, options: spoilt })).path).toEqual(['options', option]);
    }
  });

  test('whatever is not a move or its text is refused', () => {
    const game = newGame(options);
    const text = formatMove(legalMoves(game)[0]);
    for (const junk of [undefined, ...JUNK]) {
      refusal(() => formatMove(junk));
      // '7' is a move in some games.
      if (junk !== '7') refusal(() => parseMove(junk as string, game));
    }
    expect(parseMove(text.padEnd(2 ** 16), game)).toStrictEqual(parseMove(text, game));
    expect(refusal(() => parseMove(text.padEnd(2 ** 16 + 1), game)).code).toBe('too-large');
  });
}
