import { createRequire } from 'node:module';
import {
  finalScore,
  format,
  isRulesError,
  newGame,
  parse,
  play,
  score,
  scorecard,
  status,
  VARIANTS,
  type Variant,
} from '@games/bowling';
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

/** The same for a game in progress. */
function textbookSoFar(rolls: number[]): number {
  let total = 0;
  for (let frame = 0, i = 0; frame < 10 && i < rolls.length; frame++) {
    const first = rolls[i] as number;
    const two = first + (i + 1 < rolls.length ? (rolls[i + 1] as number) : 0);
    total += two >= 10 && i + 2 < rolls.length ? two + (rolls[i + 2] as number) : two;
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

function* scoring(games: number[][]): Generator<Race> {
  // Loops of their own: a shared one would hide the difference behind the cost of its calls.
  const peer = (): number => {
    let total = 0;
    for (const rolls of games) total += textbook(rolls);
    return total;
  };
  const scores = (): number => {
    let total = 0;
    for (const rolls of games) total += score(rolls);
    return total;
  };
  const finalScores = (): number => {
    let total = 0;
    for (const rolls of games) total += finalScore(rolls);
    return total;
  };
  yield { work: 'score / textbook loop', target: 'at most 2', ours: scores, peer };
  yield { work: 'finalScore / textbook loop', target: 'at most 2', ours: finalScores, peer };

  const begun = games.map((rolls, i) => rolls.slice(0, 3 + (i % 8)));
  yield {
    work: 'score in progress / textbook loop',
    target: 'at most 3',
    ours: (): number => {
      let total = 0;
      for (const rolls of begun) total += score(rolls);
      return total;
    },
    peer: (): number => {
      let total = 0;
      for (const rolls of begun) total += textbookSoFar(rolls);
      return total;
    },
  };

  const scorer = (variant: Variant): (() => number) => {
    const bowled = variedGames(games.length, variant);
    return () => sumOver(bowled, (rolls) => score(rolls, { variant }));
  };
  const [fivePin, candlepin] = [scorer('five-pin'), scorer('candlepin')];
  yield {
    work: 'five-pin score / candlepin',
    target: 'at most 3',
    unequal: true,
    ours: fivePin,
    peer: candlepin,
  };
}

const RESPELLINGS: readonly ((text: string) => string)[] = [
  (text) => `${text.toLowerCase()}\n`,
  (text) => text.replaceAll(' ', ', '),
  (text) => text.replaceAll('-', 'G'),
  (text) => text.replaceAll(' ', '|'),
];

function* reading(games: number[][]): Generator<Race> {
  const standard = games.map((rolls) => format(rolls));
  const unfinished = standard.map((text, i) => text.split(' ', 5 + (i % 5)).join(' '));
  const kinds: [string, string[], string[]][] = [
    ['standard', standard, standard],
    ['other spellings', standard.map((text, i) => RESPELLINGS[i % 4]?.(text) as string), standard],
    [
      'splits and fouls',
      standard.map((text) => text.replace(/(?<= )8(?=[-1/] )/g, 'S8').replace(/(?<= \d)-(?= )/, 'F')),
      standard,
    ],
    ['unfinished', unfinished, unfinished],
  ];
  for (const [kind, texts, plain] of kinds) {
    // The peer reads only standard frames, already split. The third is settled in every game.
    const frames = plain.map((text) => text.split(' '));
    yield {
      work: `text to scorecard, ${kind} / npm bowling`,
      target: 'at least 1',
      faster: true,
      ours: () => sumOver(texts, (text) => scorecard(parse(text)).frames[2]?.runningTotal as number),
      peer: () => sumOver(frames, (each) => npmBowling(each)[2]?.cumulative as number),
    };
  }
}

/** Four bowlers' sheets, redrawn after every ball. */
function liveLanes(games: number[][]): Race {
  const lanes = Array.from({ length: 50 }, (_, i) => {
    const four = games.slice(4 * i, 4 * i + 4);
    const cards = four.map((rolls) => scorecard(rolls).frames);
    const balls = [...Array(10).keys()].flatMap((frame) =>
      cards.flatMap((card) => card[frame]?.counts.map((pins) => ({ frame, pins })) ?? []),
    );
    return { balls, sheets: four.map((rolls) => format(rolls).split(' ')) };
  });
  return {
    work: 'a lane of four, play and status / npm bowling',
    target: 'at least 1.5',
    faster: true,
    ours: () =>
      sumOver(lanes, ({ balls }) => {
        let game = newGame({ players: ['A', 'B', 'C', 'D'] });
        let last = 0;
        for (const { pins } of balls) {
          game = play(game, pins);
          last = status(game).players[3]?.scorecard.total as number;
        }
        return last;
      }),
    peer: () =>
      sumOver(lanes, ({ balls, sheets }) => {
        let last = 0;
        for (const { frame } of balls) {
          last = sheets.map((sheet) => npmBowling(sheet.slice(0, frame + 1)))[3]?.[frame]
            ?.cumulative as number;
        }
        return last;
      }),
  };
}

export function* bowlingRaces(): Generator<Race> {
  const games = variedGames(10_000);
  scoreOtherInput();
  yield* scoring(games);
  yield* reading(games);
  yield liveLanes(games);
}
