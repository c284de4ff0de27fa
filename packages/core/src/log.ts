import { fail, failWithin } from './errors';
import { isFields, show } from './input';

/** A game is its log: everything else is derived, so nothing can disagree with it. */
export interface Log<Format extends string, Options, Move> {
  readonly format: Format;
  readonly options: Options;
  readonly moves: readonly Move[];
}

export type AnyLog = Log<string, unknown, unknown>;

/** Checks a move, makes it in place, and returns it as the log keeps it. */
export type Advance<Game extends AnyLog, Position> = (
  position: Position,
  move: unknown,
) => Game['moves'][number];

/** What a library tells core of its game. */
export interface Rulebook<Game extends AnyLog, Position> {
  /** Every format that it reads, oldest first. */
  readonly formats: readonly Game['format'][];
  /** The oldest format that holds the game so far, where there are several. */
  formatOf?(position: Position): Game['format'];
  /** Checks the options and writes out their defaults. */
  readOptions(options: unknown): Game['options'];
  start(options: Game['options']): Position;
  readonly advance: Advance<Game, Position>;
}

/** A checked log, and where it leads. Read the position at once: playing on changes it in place. */
export interface Replay<Game extends AnyLog, Position> {
  readonly options: Game['options'];
  readonly moves: Game['moves'];
  readonly position: Position;
}

// The replays of the games made here, by their moves. Playing on hands the position to the next game, so
// a move costs the same however long the log is. Any other game is replayed, with every check.
const replays = /* @__PURE__ */ new WeakMap<object, Replay<AnyLog, unknown> & { length: number }>();

function logOf<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  { options, moves, position }: Replay<Game, Position>,
): Game {
  replays.set(moves, { options, moves, position, length: moves.length });
  return { format: rulebook.formatOf?.(position) ?? rulebook.formats[0], options, moves } as Game;
}

function replay<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  givenOptions: unknown,
  givenMoves: readonly unknown[],
): Replay<Game, Position> {
  const options = rulebook.readOptions(givenOptions);
  const position = rulebook.start(options);
  const moves: unknown[] = [];
  try {
    for (const move of givenMoves) moves.push(rulebook.advance(position, move));
  } catch (error) {
    failWithin(error, `Saved move ${moves.length + 1}`, { move: moves.length + 1 });
  }
  return { options, moves, position };
}

export function isLog(formats: readonly unknown[], value: unknown): value is AnyLog {
  return (
    isFields(value) && formats.includes(value.format) && isFields(value.options) && Array.isArray(value.moves)
  );
}

export function checkLog(formats: readonly string[], game: unknown): void {
  if (!isLog(formats, game)) {
    fail('bad-game', `Expected a ${formats.join(' or ')} game from newGame or restore, not ${show(game)}`, {
      details: { reason: 'not-a-game', formats: [...formats], given: show(game) },
    });
  }
}

export function replayOf<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  game: Game,
): Replay<Game, Position> {
  checkLog(rulebook.formats, game);
  const { options, moves } = game;
  const known = replays.get(moves);
  return known && known.options === options && known.length === moves.length
    ? (known as Replay<Game, Position>)
    : replay(rulebook, options, moves);
}

/** The game of these options and moves, all checked. */
export function newLog<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  options: unknown,
  moves: readonly unknown[] = [],
): Game {
  return logOf(rulebook, replay(rulebook, options, moves));
}

export function extendLog<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  game: Game,
  move: unknown,
  advance: Advance<Game, Position> = rulebook.advance,
): Game {
  const { options, moves, position } = replayOf(rulebook, game);
  // First, since a refused move may leave the position half changed.
  replays.delete(moves);
  return logOf(rulebook, { options, moves: moves.concat([advance(position, move)]), position });
}
