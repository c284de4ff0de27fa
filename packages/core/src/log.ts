import { fail, failWithin } from './errors';
import { isFields, show } from './input';

/** A game is its log: everything else is derived, so nothing can disagree with it. */
export interface Log<Format extends string, Options, Move> {
  readonly format: Format;
  readonly options: Options;
  readonly moves: readonly Move[];
}

export type AnyLog = Log<string, object, unknown>;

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
  /** Checks the options and writes out their defaults, in a new object. */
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

interface Latest<Game extends AnyLog, Position> extends Replay<Game, Position> {
  moves: Game['moves'];
  /** How many moves lead to the position, in case a caller has added some. */
  length: number;
}

const NO_GAME = -1;

// The games that follow from one another share their options, and under those is kept the replay of the
// latest. So playing on costs one move, however long the log is. Any other game is replayed, with every check.
const latest = /* @__PURE__ */ new WeakMap<object, Latest<AnyLog, unknown>>();

function logOf<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  { options, moves, position }: Replay<Game, Position>,
): Game {
  return { format: rulebook.formatOf?.(position) ?? rulebook.formats[0], options, moves } as Game;
}

function replay<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  givenOptions: unknown,
  givenMoves: readonly unknown[],
): Latest<Game, Position> {
  const options = rulebook.readOptions(givenOptions);
  const position = rulebook.start(options);
  const moves: unknown[] = [];
  try {
    for (const move of givenMoves) moves.push(rulebook.advance(position, move));
  } catch (error) {
    failWithin(error, `Saved move ${moves.length + 1}`, { move: moves.length + 1 });
  }
  return { options, moves, position, length: moves.length };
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

function recall<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  game: Game,
): Latest<Game, Position> | undefined {
  checkLog(rulebook.formats, game);
  const known = latest.get(game.options) as Latest<Game, Position> | undefined;
  return known?.moves === game.moves && known.length === game.moves.length ? known : undefined;
}

function remember<Game extends AnyLog, Position>(replayed: Latest<Game, Position>): Latest<Game, Position> {
  latest.set(replayed.options, replayed);
  return replayed;
}

export function replayOf<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  game: Game,
): Replay<Game, Position> {
  return recall(rulebook, game) ?? replay(rulebook, game.options, game.moves);
}

/** The game of these options and moves, all checked. */
export function newLog<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  options: unknown,
  moves: readonly unknown[] = [],
): Game {
  return logOf(rulebook, remember(replay(rulebook, options, moves)));
}

export function extendLog<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  game: Game,
  move: unknown,
  advance: Advance<Game, Position> = rulebook.advance,
): Game {
  const known = recall(rulebook, game) ?? remember(replay(rulebook, game.options, game.moves));
  // First, since a refused move may leave the position half changed.
  known.length = NO_GAME;
  known.moves = [...known.moves, advance(known.position, move)];
  known.length = known.moves.length;
  return logOf(rulebook, known);
}
