import { expect } from 'vitest';
import { refusal } from '../refusals';
import type { Subject } from './subject';

export function resigningLaws({ rules, law }: Subject): void {
  const { actors, formatMove, history, legalMoves, parseMove, play, restore, seats, status, undo } = rules;

  law(
    'any seat may resign before the end, once, and then neither moves nor wins',
    (game) => {
      expect(status(game).resigned).toEqual([]);
      expect(JSON.stringify(legalMoves(game))).not.toContain('resign');
      for (const [seat, { name }] of seats(game).entries()) {
        const move = { player: seat, resign: true } as const;
        if (status(game).over) {
          expect(refusal(() => play(game, move)).code).toBe('game-over');
          continue;
        }
        let after = play(game, move);
        expect(play(game, { player: name, resign: true })).toStrictEqual(after);
        for (const spelt of [move, { ...move, player: name }, history(after).at(-1)?.move]) {
          expect(play(game, parseMove(formatMove(spelt).toUpperCase(), game))).toStrictEqual(after);
        }
        expect([restore(JSON.stringify(after)), undo(after)]).toStrictEqual([after, game]);
        expect([status(after).resigned, history(after).at(-1)?.actor]).toEqual([[seat], seat]);
        expect(rules.render(after)).toMatch(/resigned/i);
        refusal(() => play(after, move));
        while (!status(after).over) {
          expect(actors(after)).not.toContain(seat);
          after = play(after, legalMoves(after)[0]);
        }
        expect([legalMoves(after), actors(after)]).toEqual([[], []]);
        expect(rules.winners(after)).not.toContain(seat);
        expect(rules.winners(after).length > 0).toBe(seats(game).length > 1);
      }
    },
    'slow',
  );

  law(
    'a resignation is true, and says nothing else',
    (game) => {
      if (status(game).over) return;
      expect(refusal(() => play(game, { player: 0, resign: 'false' })).path).toEqual(['resign']);
      expect(refusal(() => play(game, { player: 0, resign: true, note: 1 })).path).toEqual(['note']);
      expect(refusal(() => play(game, { player: 99, resign: true })).path).toEqual(['player']);
      refusal(() => play(game, { player: 0, resign: false }));
    },
    'slow',
  );
}
