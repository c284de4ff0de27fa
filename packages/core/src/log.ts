import { failWithin, under } from './errors';
import { isFields } from './input';
import type { List } from './lists';
import { refuseGame } from './sentences';

/** A game is its log: everything else is derived, so nothing can disagree with it. */
export interface Log<Format extends string, Options, Move> {
  readonly format: Format;
  readonly options: Options;
  readonly moves: List<Move>;
}

/** Any game, or the makings of one. */
export interface AnyLog {
  readonly format: string;
  readonly options: object;
  readonly moves: readonly unknown[];
}

/** Checks a move, makes it in place, and returns it as the log keeps it: a value of its own, which is then frozen. */
export type Advance<Game extends AnyLog, Position> = (
  position: Position,
  move: unknown,
) => Game['moves'][number];

/** What a library tells core of its game. */
export interface Rulebook<Game extends AnyLog, Position> {
  /** Every format that it reads, oldest first. It writes the last. */
  readonly formats: readonly Game['format'][];
  /** Checks the options and writes out their defaults, in a new object. */
  readOptions(options: unknown): Game['options'];
  start(options: Game['options']): Position;
  readonly advance: Advance<Game, Position>;
}

/** A checked log, and where it leads. Read both at once: playing on changes them in place. */
export interface Replay<Game extends AnyLog, Position> {
  readonly options: Game['options'];
  readonly moves: readonly Game['moves'][number][];
  readonly position: Position;
}

interface Latest<Game extends AnyLog, Position> extends Replay<Game, Position> {
  readonly moves: Game['moves'][number][];
  /** The copy of the moves that the latest game has. */
  handedOut: Game['moves'] | undefined;
}

/** Freezes plain JSON all the way down, so that no caller can change a game or a table of the rules. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  for (const key in value) deepFreeze(value[key]);
  return Object.freeze(value);
}

// The games that follow from one another share their options, and under those is kept the replay of the
// latest. So playing on costs one move, however long the log is. Any other game is replayed, with every check.
// The options and the moves are frozen, so that the replay stays true of them.
const latest = /* @__PURE__ */ new WeakMap<object, Latest<AnyLog, unknown>>();

function handOut<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  known: Latest<Game, Position>,
): Game {
  const moves: Game['moves'] = Object.freeze(known.moves.slice());
  known.handedOut = moves;
  return { format: rulebook.formats.at(-1), options: known.options, moves } as Game;
}

function replay<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  log: AnyLog,
): Latest<Game, Position> {
  const options = deepFreeze(under(['options'], () => rulebook.readOptions(log.options)));
  const position = rulebook.start(options);
  const moves: unknown[] = [];
  try {
    for (const move of log.moves) moves.push(deepFreeze(rulebook.advance(position, move)));
  } catch (error) {
    const move = moves.length + 1;
    failWithin(error, { where: `Saved move ${move}`, move, path: ['moves', move - 1] });
  }
  return { options, moves, position, handedOut: undefined };
}

export function isLog(formats: readonly unknown[], value: unknown): value is AnyLog {
  return (
    isFields(value) && formats.includes(value.format) && isFields(value.options) && Array.isArray(value.moves)
  );
}

export function checkLog(formats: readonly string[], game: unknown): void {
  if (!isLog(formats, game)) refuseGame('not-a-game', { formats: [...formats], given: game });
}

function recall<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  game: Game,
): Latest<Game, Position> | undefined {
  checkLog(rulebook.formats, game);
  const known = latest.get(game.options) as Latest<Game, Position> | undefined;
  return known?.handedOut === game.moves ? known : undefined;
}

function remember<Game extends AnyLog, Position>(replayed: Latest<Game, Position>): Latest<Game, Position> {
  latest.set(replayed.options, replayed);
  return replayed;
}

export function replayOf<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  game: Game,
): Replay<Game, Position> {
  return recall(rulebook, game) ?? replay(rulebook, game);
}

/** The empty game. */
export function newLog<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  given: unknown,
): Game {
  const options = deepFreeze(rulebook.readOptions(given));
  const position = rulebook.start(options);
  return handOut(rulebook, remember<Game, Position>({ options, moves: [], position, handedOut: undefined }));
}

/** The game of a log from anywhere, all checked and in the newest format. */
export function readLog<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  log: AnyLog,
): Game {
  return handOut(rulebook, remember(replay(rulebook, log)));
}

/** The latest replay of a game, to play on from. It is no game's until it is handed out again. */
function resume<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  game: Game,
): Latest<Game, Position> {
  const known = recall(rulebook, game) ?? remember(replay(rulebook, game));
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
  known.moves.push(deepFreeze(advance(known.position, move)));
  return handOut(rulebook, known);
}

/** The game after several moves, for one copy of the log. */
export function extendLogBy<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  game: Game,
  moves: readonly unknown[],
): Game {
  const known = resume(rulebook, game);
  for (const move of moves) known.moves.push(deepFreeze(rulebook.advance(known.position, move)));
  return handOut(rulebook, known);
}
