import {
  type Game,
  history,
  type LaneBowler,
  newGame,
  rewind,
  status,
  undo as undoEntry,
  type Variant,
} from '@games/bowling';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Trouble } from '../saves/save';
import { useDay } from '../ui/days';
import { newSeed } from '../ui/seed';
import { useLaneSave } from './save';
import { gameOf, type Kept, linesIn, linesOf, useSeasonSave, withGame } from './season/save';

const EVENING_ENDS = 5;
/** A game that is under way when its evening ends has until this hour. */
const LAST_GAME_ENDS = 7;

/** What is on the sheet: the lane's game, or a filed one that was opened. */
interface OnSheet {
  game: Game;
  change(game: Game): void;
  /** The game whose bowlers can be edited. Once the lane's game is over, that is the next one. */
  toSetUp: Game;
  setUp(game: Game): void;
  undo: (() => void) | undefined;
}

export interface Opened extends OnSheet, Pick<Kept, 'id' | 'evening'> {
  lines: Kept[];
  /** With no lines, this removes the game. */
  setLines(lines: Kept[]): void;
}

interface Keeper {
  tonight: string;
  /** The filed games, oldest first, and the lane's as it would be filed now. */
  season: Kept[];
  lane: OnSheet;
  opened: Opened | undefined;
  trouble: Trouble | undefined;
  start(variant: Variant): void;
  /** Without an `id`, goes back to the lane. */
  open(id?: string): void;
}

function gameAfter(game: Game, variant: Variant = status(game).variant): Game {
  const { players } = status(game);
  const handicaps = players.map(({ handicap }) => handicap);
  return newGame({ variant, players: players.map(({ name }) => name), handicaps });
}

/** A game is worth filing once anyone has finished, also a bowler who was then taken off it to go home. */
function bowlersToFile(game: Game): LaneBowler[] {
  const hasFinished = ({ scorecard }: LaneBowler): boolean => scorecard.over;
  const gone = history(game).flatMap(({ move }, entry) =>
    typeof move === 'object' && 'edit' in move && move.edit === 'remove'
      ? (status(rewind(game, entry)).players[move.player] ?? [])
      : [],
  );
  const bowlers = [...status(game).players, ...gone.filter(hasFinished)];
  return bowlers.some(hasFinished) ? bowlers : [];
}

/** The lane and the season. The lane files a game as it moves on, and from then on only `opened` writes to it. */
export function useKeeper(): Keeper {
  const { state, trouble, update, step, undo, forget } = useLaneSave();
  const filing = useSeasonSave();
  const [opening, setOpening] = useState<{ id?: string | undefined; past: Kept[][] }>({ past: [] });
  const tonight = useDay(EVENING_ENDS);
  const oldestEvening = useDay(LAST_GAME_ENDS);
  const { game, id } = state;
  const filed = filing.state.games;
  const { players, over } = status(game);
  const bowlers = bowlersToFile(game);
  const hasBegun = [...players, ...bowlers].some(({ rolls }) => rolls.length);
  // Release 2 kept a copy of the lane's game in the season, and only that has its evening.
  const copy = linesIn(filed, id);
  const evening = hasBegun ? (state.evening ?? copy[0]?.evening ?? tonight) : tonight;
  const lines = linesOf(bowlers, { id, evening }, copy);
  const season = useMemo(() => withGame(filed, id, lines), [filed, id, JSON.stringify(lines)]);

  function file(id: string, lines: Kept[]): void {
    filing.update(({ games }) => ({ games: withGame(games, id, lines) }));
  }

  /** False if another tab has changed the game meanwhile. */
  function start(variant?: Variant): boolean {
    const hasStarted = step({ game: gameAfter(game, variant), id: history(game).length ? newSeed() : id });
    if (hasStarted) file(id, lines);
    return hasStarted;
  }

  function open(chosen?: string): void {
    if (chosen !== id || start()) setOpening({ id: chosen, past: [] });
  }

  useLayoutEffect(() => {
    if (evening < oldestEvening) start();
    // With the game, so that it is dropped if another tab has bowled meanwhile.
    else if (evening !== state.evening) update({ game, evening });
  }, [state, evening, oldestEvening]);
  useLayoutEffect(() => {
    forget((left) => left.id !== id && linesIn(filed, left.id).length > 0);
    // Full storage has room for a game once its Undo steps are gone.
    if (filing.trouble === 'blocked') filing.update({});
  }, [filed]);
  useLayoutEffect(() => open(), [tonight]);

  const toSetUp = over ? gameAfter(game) : game;
  const change = (changed: Game): void => void step({ game: changed });
  const lane: OnSheet = {
    game,
    change,
    toSetUp,
    setUp: (changed) => changed !== toSetUp && (!over || start()) && change(changed),
    // Past the steps that the save keeps, the game's own history goes back a ball at a time.
    undo: undo ?? (history(game).length ? () => update({ game: undoEntry(game) }) : undefined),
  };

  function opened(): Opened | undefined {
    const lines = linesIn(filed, opening.id);
    const [first] = lines;
    if (!first) return undefined;
    const write = (changed: Kept[], past = [...opening.past, lines]): void => {
      file(first.id, changed);
      setOpening({ id: first.id, past });
    };
    const game = gameOf(lines);
    const change = (changed: Game): void => write(linesOf(status(changed).players, first, lines));
    const before = opening.past.at(-1);
    const undo = before && (() => write(before, opening.past.slice(0, -1)));
    return { ...first, game, change, toSetUp: game, setUp: change, undo, lines, setLines: write };
  }

  return { tonight, season, lane, opened: opened(), trouble: trouble ?? filing.trouble, start, open };
}
