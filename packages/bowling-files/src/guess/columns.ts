// Which column is what.
import { VARIANTS, type Variant } from '@games/bowling';
import { groupBy, show } from '@games/core';
import { isDate, withoutTime } from '../dates';
import type { Role } from '../layout';
import { distinct, most, sum } from '../lists';
import { numberIn } from '../read/cells';
import { areFinalScores, isWholeGame } from '../read/game';
import { keyOf } from '../read/names';
import { findFrames } from './frames';
import { findGames, SURE } from './games';
import { type Field, give, holdsWords, type Sample, scoresOf } from './sample';
import { BY_TITLE, GAME_STEMS, isLike, NAME_PARTS, NOT, PLAIN_SCORE, stemOf, TITLES, wordsIn } from './words';

function giveChosen(sample: Sample): void {
  for (const [role, titles] of sample.guess.chosen) {
    for (const [i, title] of titles.entries()) {
      const alike = [...sample.free, ...sample.fields].filter(({ words }) => words === wordsIn(title));
      const field = alike.find((field) => field.title === title) ?? alike[0];
      if (!field) sample.refuse('no-such-title', `No column is called ${show(title)}`);
      field.use = { role, ...(titles.length > 1 && role !== 'name' && { number: i + 1 }) };
    }
  }
}

/** Whether rows that agree in the one column always agree in the other. */
function decides(key: Field | undefined, field: Field, { rows }: Sample): boolean {
  const filled = rows.filter(({ cells }) => cells[field.index] && (!key || cells[key.index]));
  const groups = groupBy(filled, ({ cells }) => withoutTime(cells[key?.index ?? -1] ?? ''));
  return [...groups.values()].every(
    (group) => distinct(group.map(({ cells }) => keyOf(cells[field.index] as string))).length < 2,
  );
}

/** In any language, a team and its opponent are two columns of the same names that differ in each row. */
function findTeams(sample: Sample): void {
  const words = sample.free.filter(holdsWords).slice(0, 20);
  const [opponent] = sample.having('opponent');
  const meets = (team: Field, other: Field): boolean =>
    most(other.cells, (name) => team.cells.includes(name)) &&
    sample.rows.every(({ cells }) => !cells[team.index] || cells[team.index] !== cells[other.index]);
  // Of a team's name and its number, the one that its opponents call it by.
  const named = sample.titled(TITLES.team);
  const team =
    named.find(({ cells }) => cells.some((name) => opponent?.cells.includes(name))) ??
    named[0] ??
    words.find(
      (team) =>
        !isLike(team.words, TITLES.name) &&
        (opponent ? [opponent] : words).some((other) => meets(team, other)),
    );
  give('team', team);
  give('opponent', opponent ?? words.find((other) => team && meets(team, other)));
}

/** Words that change only from night to night may be places or balls. */
function namesByCells(sample: Sample): Field | undefined {
  const [night] = [...sample.having('date'), ...sample.having('week')];
  const words = sample.free.filter(
    (field) =>
      holdsWords(field) &&
      !NOT.names.test(field.words) &&
      !most(field.cells, (cell) => isLike(stemOf(wordsIn(cell)).stem, GAME_STEMS)) &&
      field.cells.length > sample.rows.length / 2,
  );
  const isSingle = (field: Field): boolean => distinct(field.cells).length < 2;
  const [name, other] = words
    .filter((field) => !night || /name/.test(field.words) || !decides(night, field, sample))
    .sort((a, b) => distinct(b.cells).length - distinct(a.cells).length);
  const doubtful = name ? other : words.find((field) => !isSingle(field));
  if (doubtful && !isSingle(doubtful))
    sample.doubts.push(
      `${show(doubtful.title)} may hold the bowlers' names, but ${name ? `${show(name.title)} is taken for them` : 'is not read'}`,
    );
  return name;
}

function findNames(sample: Sample): void {
  const [name, ...others] = sample.titled(TITLES.name);
  if (others.some(({ words }) => words === name?.words))
    sample.refuse('title-twice', `The header has ${show(name?.title)} twice`);
  const parts = sample.titled(NAME_PARTS);
  // In "Nombre, Apellido" and "Vorname, Name", the plain title is the other part.
  if (name && parts.length && (parts[1] ? parts.includes(name) : true))
    give('name', ...parts, parts.includes(name) ? others[0] : name);
  else if (name) give('name', name);
  else {
    // A row's own number is an ID too, but never comes twice.
    const id = sample
      .titled(TITLES.id)
      .find(
        ({ words, cells }) =>
          words !== 'id' || sample.having('team').length || distinct(cells).length < cells.length,
      );
    give('name', (id?.words === 'id' ? undefined : id) ?? namesByCells(sample) ?? id);
  }
}

/** A place in the line-up is a number too, but is not one person's. */
function findId(sample: Sample): void {
  const [name] = sample.having('name');
  const isId = (id: Field): unknown =>
    name &&
    decides(id, name, sample) &&
    (!/^id$| no$/.test(id.words) ||
      most(id.cells, (cell) => id.cells.indexOf(cell) < id.cells.lastIndexOf(cell)));
  give('id', sample.titled(TITLES.id).find(isId));
}

/** A total that the games contradict stays, so that each row reports it. One with handicap says nothing. */
function findTotal(games: readonly Field[], sample: Sample): Field | undefined {
  if (!games.length || games[0]?.use?.role === 'game') return sample.titled(PLAIN_SCORE)[0];
  if (games.length === 1 && games[0]?.numbers.length) return undefined;
  const named = sample.titled(TITLES.total).filter(({ numbers }) => numbers.some(Boolean));
  const hasHandicap = (total: Field): boolean =>
    !sample.having('handicap', 'statedHandicap').length &&
    sample.addsUp(total, games, (extra, count) => extra > 0 && extra % count === 0);
  const summed = [...named, ...sample.free].find((total) => sample.addsUp(total, games));
  return summed ?? named.find((total) => !hasHandicap(total));
}

/** An average of the row's own games is a result, not the average that they were bowled off. */
function isOwnAverage({ index }: Field, games: readonly Field[], { rows }: Sample): boolean {
  const isMean = (cell: string | undefined, scores: number[]): boolean =>
    !scores.length || !cell || Math.abs(Number(numberIn(cell)) - sum(scores) / scores.length) < 1;
  const followsGames = games.length > 0 && games.every((game) => game.index < index);
  return followsGames && rows.every((row) => isMean(row.cells[index], scoresOf(row, games)));
}

function doubtUnread(last: Field | undefined, sample: Sample): void {
  for (const field of sample.free) {
    const { index, title, words, cells } = field;
    const isNext = last?.index === index - 1 && (!words || words.split(' ')[0] === last.words.split(' ')[0]);
    const isScore = isNext && !NOT.scores.test(words) && sample.couldBeGames(field);
    if (isScore || most(cells, (cell) => isWholeGame(cell, sample.guess)))
      sample.doubts.push(
        `${title ? show(title) : `Column ${index + 1}`} may hold games too, but is not read`,
      );
  }
}

/** Under "Player 1" and "Player 2", "Score 1" and "Score 2" are not one bowler's night. */
function checkOneBowlerARow(sample: Sample): void {
  const bowlers = sample.fields.filter(({ stem }) => /^(bowler|player|name)#(name)?$/.test(stem));
  if (bowlers.length > 1 && sample.having('name').every((name) => bowlers.includes(name)))
    sample.refuse(
      'bowlers-in-a-row',
      'Each row has several bowlers: give each a row, or name the columns of one',
    );
}

/** Whether 81 in a row's only game is its final score, and not its first frame. */
function holdsFinalScores({ cells, words, stem, use }: Field, sample: Sample): boolean {
  if (use?.role === 'score' || isLike(stem, GAME_STEMS)) return true;
  if (isLike(words, TITLES.score) && !cells.some((cell) => isWholeGame(cell, sample.guess))) return true;
  const hasTotal = sample.having('total').length + sample.titled(PLAIN_SCORE).length > 0;
  return areFinalScores(cells, sample.guess, sample.doubts, hasTotal);
}

function giveGames(sample: Sample): number {
  // Beside balls, a score is their total.
  if (sample.having('game', 'frame').length) give('total', ...sample.having('score'));
  if (sample.having('frame').length) return SURE;
  const chosen = sample.having('game', 'score').sort((a, b) => Number(a.use?.number) - Number(b.use?.number));
  if (!chosen.length) checkOneBowlerARow(sample);
  if (!chosen.length && findFrames(sample)) return SURE;
  const [games, sureness] = chosen.length ? [chosen, SURE] : findGames(sample);
  const role = games.length > 1 || games.every((game) => holdsFinalScores(game, sample)) ? 'score' : 'game';
  const isInOrder = games.every(({ index }, i) => index > (games[i - 1]?.index ?? -1));
  for (const [i, field] of games.entries()) field.use = { role, ...(!isInOrder && { number: i + 1 }) };
  return sureness;
}

function holdsNights({ words, cells }: Field): boolean {
  return !NOT.nights.test(words) && !isLike(words, TITLES.game, TITLES.score) && most(cells, isDate);
}

/** Gives each column its role, and tells how sure it is that the table has games. A roster has none. */
export function findColumns(sample: Sample, isRoster: boolean): number {
  const { chosen } = sample.guess;
  // Unless it is chosen, or it or a rival has been found.
  const find = (role: Role, fields: () => (Field | undefined)[], ...rivals: Role[]): unknown =>
    chosen.has(role) || sample.having(role, ...rivals).length || give(role, fields()[0]);
  const holding = (fields: Field[], passes: (cell: string) => boolean): Field[] =>
    fields.filter(({ cells }) => cells.some(passes));
  giveChosen(sample);
  for (const [role, titles] of Object.entries(BY_TITLE)) find(role as Role, () => sample.titled(titles));
  find('variant', () => holding(sample.titled([/^variant$/]), (cell) => VARIANTS.includes(cell as Variant)));
  find('date', () => sample.free.filter(holdsNights));
  find('week', () => sample.titled(TITLES.gameNumber.slice(1)), 'date');
  if (!chosen.has('team')) findTeams(sample);
  if (!chosen.has('name')) findNames(sample);
  if (!chosen.has('id')) findId(sample);
  if (isRoster) {
    find('enteringAverage', () => sample.titled(TITLES.average));
    return SURE;
  }
  const sureness = giveGames(sample);
  const games = sample.having('score', 'game');
  const [average] = sample.titled(TITLES.average);
  if (average && !isOwnAverage(average, games, sample)) find('average', () => [average]);
  find('total', () => [findTotal(games, sample)]);
  find('absent', () => holding(sample.free, (cell) => isLike(wordsIn(cell), BY_TITLE.absent)));
  find('gameNumber', () => sample.titled(TITLES.gameNumber));
  if (!chosen.has('score') && !chosen.has('game')) doubtUnread(games.at(-1), sample);
  return sureness;
}
