// The bowler and the games in one row. What the row adds up is checked, and never counted.
import { scorecard } from '@games/bowling';
import { printable, show } from '@games/core';
import { reject } from '../errors';
import { sum } from '../lists';
import { cellText, numberIn, totalIn, YES } from './cells';
import { type Bowled, type Details, hasBalls, type Reading, type Slot, unread } from './entry';
import { readFrames } from './frames';
import { readGame, readList, readScore } from './game';
import type { Table } from './table';

export const ABSENT_AFTER_A_NAME = /(?<=\S) ?\((absent|abs|blind|bl)\)$/i;

function handicapIn({ handicap, statedHandicap }: Details): number {
  return numberIn(statedHandicap ?? handicap) ?? 0;
}

/** A game's stated score may include its handicap. */
function checkScore({ game, total }: Bowled, details: Details, { variant }: Reading): true {
  const text = cellText(details.total ?? '', 'The score');
  const stated = numberIn(text);
  if (!text || stated === total || stated === total + handicapIn(details) || 'score' in game) return true;
  // An unfinished game's sheet shows the last settled frame.
  const settled = scorecard(game, { variant }).frames.findLast(({ runningTotal }) => runningTotal !== null);
  if (stated === undefined || stated !== settled?.runningTotal)
    reject(`The file says the score is ${stated ?? show(text)}, but the balls give ${total}`);
  return true;
}

/** Sheets count absent and vacant games in many ways, so a series that has one is not checked. */
function checkSeries(slots: readonly Slot[], details: Details, { notes }: Reading): void {
  const total = totalIn(details.total);
  const bowled = slots.filter((slot) => slot.kind === 'bowled');
  if (!total || slots.some(({ kind }) => kind !== 'bowled' && kind !== 'missed')) return;
  const [pins, handicap] = [sum(bowled.map(({ total }) => total)), handicapIn(details)];
  if (!bowled.length) notes.warn('A series with no games is not counted');
  else if (![0, handicap, handicap * bowled.length].includes(total - pins))
    notes.warn(`The file says the series is ${total}, but the games give ${pins}`);
}

function readOneGame(cells: readonly string[], details: Details, table: Table, reading: Reading): Slot {
  const { total = '' } = details;
  const text = table.played.flatMap((column) => cells[column] || []).join(' ');
  const isScore = !table.frames.length && table.at.has('score');
  const stated = Number.isInteger(numberIn(total)) ? numberIn(total) : undefined;
  const slot = reading.notes.guard(() => {
    const frames = table.frames.map((balls) => balls.map((ball) => cells[ball] ?? ''));
    const slot = frames.length
      ? readFrames(frames, reading, stated)
      : readGame(text, isScore, reading, stated);
    if (slot.kind !== 'missed' || isScore) return slot;
    // Some games have only their score.
    return readScore(cellText(total, 'The score'), reading) ?? reject(`${show(total)} is not a score`);
  });
  if (!slot) return unread(text || total);
  if (!hasBalls(slot)) checkSeries([slot], details, reading);
  else if (!reading.notes.guard(() => checkScore(slot as Bowled, details, reading)))
    return { ...slot, text: printable(`${text} = ${total}`) };
  return slot;
}

function readGames(cells: readonly string[], details: Details, table: Table, reading: Reading): Slot[] {
  const { games, columns, played, at } = table;
  const list =
    games.length === 1 ? readList(cells[games[0] as number] ?? '', at.has('score'), reading) : undefined;
  if (!list && games.length < 2) return played.length ? [readOneGame(cells, details, table, reading)] : [];
  const slotIn = (column: number): Slot => {
    const [text = '', title] = [cells[column], columns[column]?.title || `Column ${column + 1}`];
    return reading.notes.guard(() => readGame(text, true, reading), `${title}: `) ?? unread(text);
  };
  const slots = list ? list.slots : games.map(slotIn);
  checkSeries(slots, list?.series ? { ...details, total: list.series } : details, reading);
  return slots;
}

/** A whole row's absence is said after the name, in a column of its own, or by a series of 0. */
export function readRow(cells: readonly string[], details: Details, table: Table, reading: Reading): Slot[] {
  const slots = readGames(cells, details, table, reading);
  const { name = '', absent = '', total } = details;
  const isAbsent =
    ABSENT_AFTER_A_NAME.test(name) ||
    YES.test(absent) ||
    (totalIn(total) === 0 && slots.some(({ total }) => total));
  // Where there are balls, somebody was there to bowl them.
  if (!isAbsent || slots.some(hasBalls)) return slots;
  return slots.map((slot) => (slot.kind === 'open' ? slot : { kind: 'absent', total: slot.total }));
}
