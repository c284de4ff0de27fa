// A plain model of the rules that shares no code with the library.

// In this order, a weapon beats the two before it.
const CIRCLE = ['rock', 'spock', 'paper', 'lizard', 'scissors'];

export function modelOutcome(first: string, second: string) {
  return ['draw', 'win', 'win', 'loss', 'loss'][(CIRCLE.indexOf(first) - CIRCLE.indexOf(second) + 5) % 5];
}

export function modelMatch(
  pairs: string[][],
  { rounds: length, firstTo }: { rounds?: number; firstTo?: number },
) {
  const rounds = pairs.map(([a, b]) => ({
    a,
    b,
    winner: { win: 'a', loss: 'b', draw: null }[modelOutcome(a, b)],
  }));
  const [a, b] = ['a', 'b'].map((player) => rounds.filter(({ winner }) => winner === player).length);
  const over = firstTo ? a === firstTo || b === firstTo : rounds.length === length;
  const winner = !over || a === b ? null : a > b ? 'a' : 'b';
  return { over, winner, scores: { a, b }, remaining: firstTo ? null : length - rounds.length, rounds };
}
