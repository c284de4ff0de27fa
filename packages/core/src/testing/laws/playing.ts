import { expect } from 'vitest';
import { refusal } from '../refusals';
import type { Game, Subject } from './subject';

export function playingLaws({ rules, candidates, asObject, law }: Subject): void {
  const { actors, history, legalMoves, moveError, play, rewind, seats, status, undo, winners } = rules;

  law('the game is over exactly when nobody can move', (game) => {
    const { over } = status(game);
    expect([legalMoves(game).length === 0, actors(game).length === 0]).toEqual([over, over]);
    for (const actor of actors(game)) expect(actor === 'chance' || actor in seats(game)).toBe(true);
  });

  law(
    'legalMoves lists exactly the moves that play takes',
    (game) => {
      const texts = (moves: readonly unknown[]): string[] => moves.map((move) => JSON.stringify(move)).sort();
      expect(texts(candidates.filter((move) => !moveError(game, move)))).toEqual(texts(legalMoves(game)));
    },
    'slow',
  );

  law(
    'a move may name its player, by seat or by name, and never goes to another',
    (game, _, states) => {
      if (game === states.at(-1)) return;
      const move = asObject(legalMoves(game)[0]);
      const next = play(game, move);
      const actor = history(next).at(-1)?.actor;
      for (const [seat, { name }] of seats(game).entries()) {
        for (const player of [seat, name]) {
          if (seat === actor) expect(play(game, { ...move, player })).toStrictEqual(next);
          else if (actor !== 'chance' && !actors(game).includes(seat))
            refusal(() => play(game, { ...move, player }));
        }
      }
      for (const player of [seats(game).length, -1, '0', 'nobody', {}]) {
        expect(refusal(() => play(game, { ...move, player })).path).toEqual(['player']);
      }
    },
    'slow',
  );

  law('undo gives the game before, and leaves the empty game alone', (game, n, states) => {
    expect(undo(game)).toStrictEqual(states[n - 1] ?? game);
  });

  law('history has an entry for each move, by someone who could move', (game, n, states) => {
    expect(history(game)).toHaveLength(n);
    const entry = history(states.at(-1) as Game)[n];
    if (!entry) return;
    expect(actors(game)).toContain(entry.actor);
    expect(play(game, entry.move)).toStrictEqual(states[n + 1]);
  });

  law(
    'rewind gives every earlier game, and no other',
    (game, n, states) => {
      expect(rewind(states.at(-1) as Game, n)).toStrictEqual(game);
      for (const entries of [undefined, -1, 0.5, '1', n + 1]) {
        expect(refusal(() => rewind(game, entries as number)).code).toBe('bad-option');
      }
    },
    'slow',
  );

  law('the winners have the highest score, and there are none before the end', (game) => {
    const scores = status(game).over ? seats(game).map(({ score }) => score) : [];
    const unbeaten = (seat: number): boolean => scores.every((score) => score <= (scores[seat] as number));
    expect(winners(game)).toEqual([...scores.keys()].filter(unbeaten));
  });
}
