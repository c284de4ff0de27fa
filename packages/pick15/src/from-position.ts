import { extendLogBy, refusalOf } from '@games/core';
import { type Game, newGame, type Options, RULEBOOK } from './game';
import { judgeTiles } from './judge';
import { opponent, type Player } from './players';
import type { Move, Variant } from './position';
import { type Marks, readNumbers, readTiles, type Tiles } from './read-board';
import { refuseBoard } from './sentences';
import { claimOf, type Numbers } from './square';

function inTurns<Item>(starter: readonly Item[], other: readonly Item[]): Item[] {
  return starter.flatMap((item, turn) => [item, ...other.slice(turn, turn + 1)]);
}

function tilesTaken(position: unknown, first: Player): Move[] {
  if (Array.isArray(position) && position.some((cell) => typeof cell === 'number'))
    refuseBoard('variant-needed', {});
  const tiles = readTiles(position);
  judgeTiles(tiles, first);
  return inTurns(tiles[first], tiles[opponent(first)]).map(claimOf);
}

function numbersWritten(position: unknown): Move[] {
  return readNumbers(position).flatMap((number, cell) => (number ? { cell, number } : []));
}

function oddThenEven(moves: readonly Move[]): Move[] {
  const odd = moves.filter(({ number }) => number % 2);
  const even = moves.filter(({ number }) => !(number % 2));
  const turns = inTurns(odd, even);
  if (turns.length < moves.length || odd.length > even.length + 1)
    refuseBoard('odd-and-even', { odd: odd.length, even: even.length });
  return turns;
}

/** A win must come last, so each move of whoever moved last is tried there. In `free` that could be any. */
function ordersToTry(moves: readonly Move[], variant: Variant): (readonly Move[])[] {
  const last = moves.length - 1;
  const step = variant === 'free' ? 1 : 2;
  const orders = [moves];
  for (let turn = last - step; turn >= 0; turn -= step)
    orders.push(moves.map((_, i) => moves[i === turn ? last : i === last ? turn : i] as Move));
  return orders;
}

/**
 * A game that reaches a position. In `classic` that is a tic-tac-toe board on which X is red, or each player's
 * tiles. Otherwise it is nine numbers or nulls. The order of the moves is made up, and in `free` so are the
 * owners. Throws if no game reaches the position.
 * @example
 * status(fromPosition(['X', 'X', null, 'O', 'O', null, null, null, null])).toMove; // => 'red'
 * status(fromPosition({ red: [2, 5], blue: [8] })).toMove; // => 'blue'
 * status(fromPosition([1, null, null, null, 8, null, null, null, null], { variant: 'numerical' })).toMove; // => 'red'
 */
export function fromPosition(position: Marks | Tiles | Numbers, options?: Options): Game {
  const start = newGame(options);
  const { variant, first } = start.options;
  const made = variant === 'classic' ? tilesTaken(position, first) : numbersWritten(position);
  const moves = variant === 'numerical' ? oddThenEven(made) : made;
  const playAll = (order: readonly Move[]): Game => extendLogBy(RULEBOOK, start, order);
  const legal = ordersToTry(moves, variant).find((order) => !refusalOf(() => playAll(order)));
  return legal ? playAll(legal) : refuseBoard('written-after-win', {});
}
