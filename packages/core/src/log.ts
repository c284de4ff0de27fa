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

/** A checked log, and where it leads. Read both at once: playing on changes them in place. */
export interface Replay<Game extends AnyLog, Position> {
  readonly options: Game['options'];
  readonly moves: Game['moves'];
  readonly position: Position;
}

interface Latest<Game extends AnyLog, Position> extends Replay<Game, Position> {
  readonly moves: Game['moves'][number][];
  /** The copy of the moves that the latest game has. */
  handedOut: Game['moves'] | undefined;
}

// The games that follow from one another share their options, and under those is kept the replay of the
// latest. So playing on costs one move, however long the log is. Any other game is replayed, with every check.
const latest = /* @__PURE__ */ new WeakMap<object, Latest<AnyLog, unknown>>();

function handOut<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  known: Latest<Game, Position>,
): Game {
  const { options, position } = known;
  const moves: Game['moves'] = known.moves.slice();
  known.handedOut = moves;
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
  return { options, moves, position, handedOut: undefined };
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
  // The lengths differ if a caller has added moves.
  return known?.handedOut === game.moves && known.moves.length === game.moves.length ? known : undefined;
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
  return handOut(rulebook, remember(replay(rulebook, options, moves)));
}

/** The latest replay of a game, to play on from. It is no game's until it is handed out again. */
function resume<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  game: Game,
): Latest<Game, Position> {
  const known = recall(rulebook, game) ?? remember(replay(rulebook, game.options, game.moves));
  // A refused move may leave the position half changed.
  known.handedOut = undefined;
  return known;
}

export function extendLog<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  game: Game,
  move: unknown,
  advance: Advance<Game, Position> = rulebook.advance,
): Game {
  const known = resume(rulebook, game);
  known.moves.push(advance(known.position, move));
  return handOut(rulebook, known);
}

/** The game after several moves, for one copy of the log. */
export function extendLogBy<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  game: Game,
  moves: readonly unknown[],
): Game {
  const known = resume(rulebook, game);
  for (const move of moves) known.moves.push(rulebook.advance(known.position, move));
  return handOut(rulebook, known);
}
