import { fail, failWithin } from './errors';
import { type Fields, isFields, show } from './input';

/** A game is its log: everything else is derived, so nothing can disagree with it. */
export interface Log<Format extends string, Options, Move> {
  readonly format: Format;
  readonly options: Options;
  readonly moves: readonly Move[];
}

type AnyLog = Log<string, unknown, unknown>;

// 4 MiB. A bundler would keep a product, used or not.
const MAX_SAVE_LENGTH = 4_194_304;

/** The moves of a game. A game is trusted; this only catches an argument that is not one. */
export function movesOf<Game extends AnyLog>(game: Game, format: Game['format']): Game['moves'] {
  if (game?.format !== format || !Array.isArray(game.moves) || !game.options) {
    fail('bad-game', `Expected a ${format} game from newGame or restore, not ${show(game)}`);
  }
  return game.moves;
}

export function withMoves<Game extends AnyLog>(game: Game, moves: Game['moves']): Game {
  return { format: game.format, options: game.options, moves } as Game;
}

export function undoLog<Game extends AnyLog>(game: Game, format: Game['format']): Game {
  return movesOf(game, format).length ? withMoves(game, game.moves.slice(0, -1)) : game;
}

function readSave(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if (value.length > MAX_SAVE_LENGTH) fail('too-large', 'A saved game can be 4 MiB at most');
  try {
    // trim also drops a byte-order mark.
    return JSON.parse(value.trim());
  } catch {
    fail('bad-save', 'The saved game is not valid JSON');
  }
}

/**
 * Checks an untrusted save in one pass: `advance` checks a move against the position, updates the
 * position in place, and returns the move as it is kept.
 */
export function restoreLog<Game extends AnyLog, Position>(
  value: unknown,
  format: Game['format'],
  newGame: (options: Fields) => Game,
  positionOf: (game: Game) => Position,
  advance: (position: Position, move: unknown) => Game['moves'][number],
): Game {
  const save = readSave(value) as Fields | undefined;
  const tag = save?.format;
  const [name, version] = format.split('/');
  if (typeof tag === 'string' && tag.startsWith(`${name}/`) && Number(tag.split('/')[1]) > Number(version)) {
    fail('newer-save', `The game was saved as ${show(tag)} by a newer release`);
  }
  if (tag !== format || !isFields(save?.options) || !Array.isArray(save.moves)) {
    fail('bad-save', `A saved game needs the format ${format}, options and moves`);
  }
  const game = newGame(save.options);
  const position = positionOf(game);
  const moves: unknown[] = [];
  try {
    for (const move of save.moves) moves.push(advance(position, move));
  } catch (error) {
    failWithin(error, `Saved move ${moves.length + 1}`, { move: moves.length + 1 });
  }
  return withMoves(game, moves);
}
