import {
  type Game,
  type LaneBowler,
  newGame,
  type Roll,
  scorecard,
  setRolls,
  type Variant,
} from '@games/bowling';
import { defineSave, oneOf } from '../../saves/save';

/** One bowler's line of a filed game. It is unfinished if they stopped before the others. */
export interface Kept {
  /** The same in all the lines of a game. */
  id: string;
  evening: string;
  name: string;
  handicap: number;
  variant: Variant;
  rolls: Roll[];
  /** False if it was left out of the figures and the download on purpose. */
  counts: boolean;
}

export function scoreOf({ rolls, variant }: Kept): number {
  return scorecard(rolls, { variant }).total;
}

export function isCounted({ counts, rolls, variant }: Kept): boolean {
  return counts && scorecard(rolls, { variant }).over;
}

export function linesIn(season: Kept[], id: string | undefined): Kept[] {
  return season.filter((line) => line.id === id);
}

/** The lines of a game's `bowlers`. One that was left out in `before` stays so, even under a new name. */
export function linesOf(bowlers: LaneBowler[], game: Pick<Kept, 'id' | 'evening'>, before: Kept[]): Kept[] {
  return bowlers.map(({ name, handicap, variant, rolls }, seat) => {
    const was = before.length === bowlers.length ? before[seat] : before.find((line) => line.name === name);
    return {
      id: game.id,
      evening: game.evening,
      name,
      handicap,
      variant,
      rolls,
      counts: was?.counts ?? true,
    };
  });
}

export function gameOf(lines: Kept[]): Game {
  const sheet = newGame({
    variant: lines[0]?.variant,
    players: lines.map(({ name }) => name),
    handicaps: lines.map(({ handicap }) => handicap),
  });
  return lines.reduce((game, { rolls }, player) => setRolls(game, { player, rolls }), sheet);
}

/** The season with `lines` in the place of the game `id`, or at its end if that is new. */
export function withGame(season: Kept[], id: string, lines: Kept[]): Kept[] {
  const others = season.filter((line) => line.id !== id);
  const place = season.findIndex((line) => line.id === id);
  return others.toSpliced(place < 0 ? others.length : place, 0, ...lines);
}

function checkKept(kept: Kept): Kept {
  for (const text of [kept.id, kept.evening, kept.variant]) oneOf(typeof text, ['string']);
  oneOf(kept.counts, [true, false]);
  gameOf([kept]);
  return kept;
}

// Apart from the lane's save, so that its Undo steps hold no copies of the season.
export const useSeasonSave = defineSave<{ games: Kept[] }>(
  'bowling-season',
  () => ({ games: [] }),
  ({ games }) => ({ games: (games as Kept[]).map(checkKept) }),
);
