// Where in a season a value is, and what becomes of a refusal there.
import { failWithin, type Path, show } from '@games/core';
import type { ErrorPlace } from '../../errors';
import { perfectGame } from '../../rules/total';
import { TEN_PIN, type VariantRules } from '../../rules/variants';

export type Labels = Pick<ErrorPlace, 'night' | 'team' | 'bowler' | 'game'>;

/** Either lets `raise` throw, or notes what it throws so that the reading goes on. */
export type Report = (raise: () => never) => void;

/** What every part of one season is read with. */
interface Reading {
  readonly variant: VariantRules;
  readonly perfect: number;
  /** The first spelling of each name so far. */
  readonly spellings: Map<string, string>;
  readonly report: Report;
}

export interface Where {
  readonly reading: Reading;
  readonly parent?: Where;
  readonly step?: string | number;
  labels?: Labels | undefined;
  /** Whether anything here or within was refused. */
  hasProblem?: boolean;
}

export const STOP_AT_FIRST: Report = (raise) => raise();

export function atTop(report: Report, variant: VariantRules = TEN_PIN): Where {
  return { reading: { variant, perfect: perfectGame(variant), spellings: new Map(), report } };
}

export function at(parent: Where, step: string | number, labels?: Labels): Where {
  return { reading: parent.reading, parent, step, labels, hasProblem: false };
}

/** A game in the `scores` of a place or of a team. */
export function atGame(where: Where, game: number): Where {
  return at(at(where, 'scores'), game, { game: game + 1 });
}

function describe({ night, team, bowler, game }: Labels): string {
  const parts = [
    night && `Night ${night}`,
    team && `team ${show(team)}`,
    bowler && show(bowler),
    game && `game ${game}`,
  ];
  return parts.filter(Boolean).join(', ');
}

/** What `read` gives, or `null` once its refusal is reported. */
export function attempt<Result>(where: Where, read: () => Result): Result | null {
  try {
    return read();
  } catch (error) {
    let path: Path = [];
    let labels: Labels = {};
    for (let here: Where | undefined = where; here; here = here.parent) {
      here.hasProblem = true;
      if (here.step !== undefined) path = [here.step, ...path];
      labels = { ...here.labels, ...labels };
    }
    where.reading.report(() => failWithin(error, { ...labels, where: describe(labels), path }));
    return null;
  }
}
