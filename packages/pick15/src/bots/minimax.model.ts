import { type Game, legalMoves, type Move, play, status } from '..';
import type { Analysis } from '.';

const FOR_THE_OTHER = { win: 'loss', draw: 'draw', loss: 'win' } as const;

/** Fast wins, then slow wins, draws, slow losses and fast losses. */
function merit({ outcome, plies }: Analysis): number {
  return { win: 100 - plies, draw: 0, loss: plies - 100 }[outcome];
}

export function bestOf(analysis: Analysis[]): Analysis[] {
  const best = Math.max(...analysis.map(merit));
  return analysis.filter((entry) => merit(entry) === best);
}

function nameOf(game: Game): string {
  const { variant, board, toMove } = status(game);
  return `${variant} ${toMove} ${board.map(({ number, owner }) => owner && number + owner)}`;
}

const solved = new Map<string, Analysis[]>();

/** Minimax over the public rules, with no pruning and no symmetry. */
export function minimax(game: Game): Analysis[] {
  const name = nameOf(game);
  const analysis = solved.get(name) ?? legalMoves(game).map((move) => follow(game, move));
  solved.set(name, analysis);
  return analysis;
}

function follow(game: Game, move: Move): Analysis {
  const next = play(game, move);
  const { over, winner } = status(next);
  if (over) return { move, outcome: winner ? 'win' : 'draw', plies: 1 };
  const [reply] = bestOf(minimax(next)) as [Analysis];
  return { move, outcome: FOR_THE_OTHER[reply.outcome], plies: reply.plies + 1 };
}

/** One game for each position that play from `start` can reach. */
export function positionsFrom(start: Game): Game[] {
  const found = new Map([[nameOf(start), start]]);
  for (const game of found.values()) {
    for (const move of legalMoves(game)) {
      const next = play(game, move);
      found.set(nameOf(next), next);
    }
  }
  return [...found.values()];
}
