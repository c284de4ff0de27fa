import type { Level } from '@games/pick15/bots';

export interface Opponent {
  robot: 'off' | Level;
  /** The share of its moves that are random. */
  mistakes: number;
}

/** The steps of the difficulty slider, easiest first. */
export const OPPONENTS: readonly Opponent[] = [
  { robot: 'off', mistakes: 0 },
  { robot: 'random', mistakes: 0 },
  ...[0.8, 0.6, 0.4, 0.2, 0].map((mistakes): Opponent => ({ robot: 'smart', mistakes })),
  { robot: 'perfect', mistakes: 0 },
];

export function difficultyOf({ robot, mistakes }: Opponent): number {
  return OPPONENTS.findIndex((each) => each.robot === robot && each.mistakes === mistakes);
}

export function nameOf({ robot, mistakes }: Opponent): string {
  return mistakes ? 'mixed' : robot;
}

/** The next harder robot that is not mixed, and after the hardest none. */
export function nextRobot(opponent: Opponent): Opponent {
  const harder = OPPONENTS.slice(difficultyOf(opponent) + 1);
  return harder.find(({ mistakes }) => !mistakes) ?? { robot: 'off', mistakes: 0 };
}
