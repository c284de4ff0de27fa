import { expect } from 'vitest';
import { refusal } from '../refusals';
import type { Game, Subject } from './subject';

export function showingLaws({ rules, law }: Subject): void {
  const { formatMove, history, legalMoves, parseMove, play, render, restore, seats, withoutSecrets } = rules;

  law(
    'parseMove reads what formatMove writes, in any letter case',
    (game) => {
      const moves = legalMoves(game);
      const texts = moves.map(formatMove);
      expect(texts.map((text) => parseMove(text, game))).toStrictEqual(moves);
      expect(texts.map((text) => parseMove(` ${text.toUpperCase()}\n`, game))).toStrictEqual(moves);
      for (const { move } of history(game).slice(-1)) expect(formatMove(move)).toMatch(/^\S.{0,29}$/);
    },
    'slow',
  );

  law(
    'a game without secrets is a legal game, with the same scores',
    (game) => {
      for (const seat of [undefined, ...seats(game).keys()]) {
        const safe = withoutSecrets(game, seat);
        expect([restore(JSON.stringify(safe)), withoutSecrets(safe, seat)]).toStrictEqual([safe, safe]);
        expect(seats(safe)).toEqual(seats(game));
      }
      for (const seat of [-1, seats(game).length, '0', null])
        refusal(() => withoutSecrets(game, seat as number));
    },
    'slow',
  );

  law(
    'moves that the history does not tell apart look the same to everyone else',
    (game) => {
      const seen = new Map<string, unknown>();
      for (const move of legalMoves(game).slice(0, 6)) {
        const next = play(game, move);
        const entry = history(next).at(-1);
        const others = [undefined, ...seats(game).keys()].filter((seat) => seat !== entry?.actor);
        const views = (shown: Game): unknown[] => [
          render(shown),
          rules.status(shown),
          others.map((seat) => withoutSecrets(shown, seat)),
        ];
        const told = JSON.stringify(entry);
        if (seen.has(told)) expect(views(next)).toStrictEqual(seen.get(told));
        else seen.set(told, views(next));
      }
    },
    'slow',
  );

  law(
    'render gives lines of plain text, which show the game moving on',
    (game, n, states) => {
      expect(render(game)).toMatch(/^[\P{Cc}\n]{10,}$/u);
      if (n > 0) expect(render(game)).not.toBe(render(states[0] as Game));
    },
    'slow',
  );
}
