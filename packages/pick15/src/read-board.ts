// Whatever a caller passes as a board or as tiles → a checked one.
import { checkKnown, isFields, type Path, under } from '@games/core';
import { PLAYERS, type Player } from './players';
import type { Cell } from './position';
import { readNumber } from './read-move';
import { refuseBoard, refuseNumber } from './sentences';
import { type Numbers, TILES } from './square';

/** The tiles that each player holds. */
export type Tiles = Readonly<Record<Player, readonly number[]>>;

/** A tic-tac-toe board: nine cells, row by row. X is red and O is blue. */
export type Marks = readonly ('X' | 'O' | null)[];

function readNine<Read>(board: unknown, read: (given: unknown, cell: number) => Read): Read[] {
  return Array.isArray(board) && board.length === 9
    ? Array.from(board, read)
    : refuseBoard('not-a-board', {});
}

/** Reads a number that is not yet among those `seen`, and adds it to them. */
function readUnseen(given: unknown, seen: Set<number>, ...path: Path): number {
  const number = readNumber(given, ...path);
  if (seen.has(number)) refuseNumber('number-twice', { number }, { path });
  seen.add(number);
  return number;
}

export function readTileList(given: unknown, seen = new Set<number>(), ...path: Path): number[] {
  if (!Array.isArray(given)) refuseNumber('not-tiles', { given }, { path });
  return Array.from(given, (tile, i) => readUnseen(tile, seen, ...path, i));
}

export function readNumbers(board: unknown): Numbers {
  const seen = new Set<number>();
  return readNine(board, (given, cell) => (given === null ? null : readUnseen(given, seen, cell)));
}

function readMark(given: unknown, cell: number): Marks[number] {
  if (given === 'X' || given === 'O' || given === null) return given;
  refuseBoard('not-a-mark', { what: `Cell ${cell}`, given }, { cell, path: [cell] });
}

/** A `classic` position, given as each player's tiles or as a tic-tac-toe board. */
export function readTiles(position: unknown): Tiles {
  if (!isFields(position)) {
    const marks = readNine(position, readMark);
    const tilesOf = (mark: string): number[] => TILES.filter((_, cell) => marks[cell] === mark);
    return { red: tilesOf('X'), blue: tilesOf('O') };
  }
  checkKnown(position, PLAYERS);
  const seen = new Set<number>();
  return { red: readTileList(position.red, seen, 'red'), blue: readTileList(position.blue, seen, 'blue') };
}

function readOwnedCell(given: unknown): Cell {
  if (!isFields(given)) refuseBoard('not-a-board-cell', { given });
  checkKnown(given, ['number', 'owner']);
  const owner = (given.owner ?? null) as Player | null;
  if (owner !== null && !PLAYERS.includes(owner))
    refuseBoard('not-an-owner', { given: owner }, { path: ['owner'] });
  return { number: given.number === null ? null : readNumber(given.number, 'number'), owner };
}

/** A board as `status` gives it. */
export function readCells(board: unknown): Cell[] {
  return readNine(board, (given, cell) => under([cell], () => readOwnedCell(given)));
}
