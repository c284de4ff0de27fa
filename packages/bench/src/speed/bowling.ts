import { createRequire } from 'node:module';
import { format, isRulesError, parse, score, scorecard, VARIANTS } from '@games/bowling';
import { variedGames } from '../bowlers';
import { type Race, sumOver } from './race';

const npmBowling: (frames: string[]) => { cumulative: number }[] = createRequire(import.meta.url)('bowling');

/** The usual answer to the kata, which checks nothing. */
function textbook(rolls: number[]): number {
  let total = 0;
  for (let frame = 0, i = 0; frame < 10; frame++) {
    const first = rolls[i] as number;
    const two = first + (rolls[i + 1] as number);
    total += two >= 10 ? two + (rolls[i + 2] as number) : two;
    i += first === 10 ? 1 : 2;
  }
  return total;
}

/** Lets the engine see every other kind of input, which could cost the plain case its optimised code. */
function scoreOtherInput(): void {
  const inputs = [
    [],
    [10, 7],
    [2.5],
    [7, 7],
    ['F', 3],
    [[10], [7, 3]],
    [{ standing: [7, 10] }],
    ['7'],
    [null],
    Array(12),
  ];
  for (let i = 0; i < 300; i++) {
    for (const rolls of inputs.flatMap((each) => [each, [...each, ...Array(18).fill(0)]])) {
      for (const options of [undefined, { variant: VARIANTS[i % VARIANTS.length] }]) {
        try {
          score(rolls, options);
        } catch (error) {
          if (!isRulesError(error)) throw error;
        }
      }
    }
  }
}

export function* bowlingRaces(): Generator<Race> {
  const games = variedGames(10_000);
  // Loops of their own: a shared one would hide the difference behind the cost of its calls.
  const ours = (): number => {
    let total = 0;
    for (const rolls of games) total += score(rolls);
    return total;
  };
  const peer = (): number => {
    let total = 0;
    for (const rolls of games) total += textbook(rolls);
    return total;
  };
  yield { work: 'score / textbook loop', target: 'at most 2', ours, peer };
  scoreOtherInput();
  yield { work: 'the same, after other input', target: 'at most 2', ours, peer };

  const texts = games.map((rolls) => format(rolls));
  // The peer cannot read a whole line, so it is given the frames already split.
  const frames = texts.map((text) => text.split(' '));
  const agreed = texts.flatMap((_, i) =>
    peerTotal(frames[i] as string[]) === score(games[i] as number[]) ? i : [],
  );
  console.log(`npm bowling scores ${agreed.length} of the ${games.length} games rightly; those are timed`);
  yield {
    work: 'scorecard(parse(text)) / npm bowling',
    target: 'at least 3',
    faster: true,
    ours: () => sumOver(agreed, (i) => scorecard(parse(texts[i] as string)).total),
    peer: () => sumOver(agreed, (i) => peerTotal(frames[i] as string[])),
  };
}

function peerTotal(frames: string[]): number {
  try {
    return npmBowling(frames)[9]?.cumulative ?? -1;
  } catch {
    return -1;
  }
}
