// Which columns hold the games: told by their titles, or by cells that are written as games. Otherwise it asks.
import { show } from '@games/core';
import { attempt } from '../errors';
import { distinct, most } from '../lists';
import { numberIn } from '../read/cells';
import { hasLongScore, isWholeGame, MOST_FOR_A_BALL, readGame } from '../read/game';
import { holdRunningTotals } from './frames';
import { type Field, familiesOf, holdsWords, type Sample, titlesOf } from './sample';
import { BY_TITLE, FRAME_NUMBER, GAME_COUNT, GAME_STEMS, isLike, NOT, TITLES } from './words';

/** How sure the guess is that a table has games. Beside a surer table, a less sure one is not read. */
export const [SURE, LIKELY, DOUBTFUL, EMPTY] = [3, 2, 1, 0];

function byNumber(fields: readonly Field[]): Field[] {
  return fields.toSorted((a, b) => Number(a.counts.at(-1)) - Number(b.counts.at(-1)));
}

function hasTotal(games: readonly Field[], sample: Sample): boolean {
  return sample.free.some((total) => !games.includes(total) && sample.addsUp(total, games));
}

/** As games' numbers and points won are. */
function holdsSmallNumbers({ numbers }: Field): boolean {
  return most(numbers.filter(Boolean), (number) => number <= MOST_FOR_A_BALL);
}

function couldBeScores(sample: Sample): Field[] {
  return sample.free
    .filter((field) => !NOT.scores.test(field.words) && sample.couldBeGames(field))
    .slice(0, 50);
}

/** Whether it adds up other scores, as a series, a total of several bowlers or one with handicap does. */
function addsUpScores(total: Field, sample: Sample): boolean {
  const others = couldBeScores(sample).filter((field) => field !== total);
  return [others, [...others, ...sample.having('handicap')]].some(
    (parts) => parts[1] && sample.addsUp(total, parts),
  );
}

function candidates(sample: Sample): Field[] {
  const running = familiesOf(sample.free).find((fields) => holdRunningTotals(fields, sample));
  return running
    ? byNumber(running).slice(-1)
    : couldBeScores(sample).filter((field) => !addsUpScores(field, sample));
}

function checkNoFrameARow(sample: Sample): void {
  if (distinct(sample.titled(FRAME_NUMBER)[0]?.numbers ?? []).length > 1)
    sample.refuse('frame-a-row', 'Each row is a frame or a ball, not a game: give each game one row');
}

/** Refuses the table, and suggests the columns that could be one bowler's games. */
function ask(sample: Sample, reason: string, problem: string): never {
  checkNoFrameARow(sample);
  const [score, name] = [titlesOf(candidates(sample)), titlesOf(sample.having('name'))];
  // Without names, several columns may be several bowlers. A row of more games than columns sums them up.
  const isNoUse =
    (score.length > 1 && !sample.having('name').length) ||
    sample.titled(GAME_COUNT)[0]?.numbers.some((count) => count > score.length);
  if (!score.length || isNoUse) sample.refuse(reason, problem);
  const suggestion = { ...(name.length && { name }), ...Object.fromEntries(sample.guess.chosen), score };
  const listed = score.slice(0, 6).map(show).join(', ') + (score.length > 6 ? ' and others' : '');
  sample.refuse(reason, `${problem}, though ${listed} may`, suggestion);
}

/** `Game 1`, `G2` and `Score 3`. A family of such titles may hold the points won in each game instead. */
function namedGames(sample: Sample): Field[] {
  const families = GAME_STEMS.map((pattern) => sample.free.filter(({ stem }) => pattern.test(stem))).filter(
    (fields) => fields.length && !holdRunningTotals(fields, sample),
  );
  const family = families.find((fields) => !fields.every(holdsSmallNumbers)) ?? families[0] ?? [];
  const games = family.filter(
    (field) => family.find(({ counts }) => `${counts}` === `${field.counts}`) === field,
  );
  const twice = family.find((field) => !games.includes(field) && sample.couldBeGames(field));
  if (twice && !hasTotal(games, sample))
    sample.refuse('title-twice', `The header has ${show(twice.title)} twice`);
  return byNumber(games);
}

/** Numbered columns of games, in any language. */
function numberedGames(sample: Sample): Field[][] {
  const isFilled = ({ cells }: Field): boolean => cells.length > 0;
  return familiesOf(sample.free.filter(({ words }) => !NOT.scores.test(words)))
    .map((fields) => fields.filter((field) => fields.find(({ words }) => words === field.words) === field))
    .filter((fields) => most(fields.filter(isFilled), (field) => sample.couldBeGames(field)))
    .filter((fields) => !holdRunningTotals(fields, sample))
    .map(byNumber);
}

/** The column with the title of a game's balls or of its score. */
function titledColumn(sample: Sample): Field | undefined {
  const isScore = (field: Field): unknown =>
    field.numbers.length && !holdsSmallNumbers(field) && !addsUpScores(field, sample);
  const score = sample.titled(TITLES.score).find(isScore);
  const [game] = sample.titled(TITLES.game);
  if (!game) return score;
  const hasMarks = game.cells.some((cell) => /[-X/ ]/i.test(cell)) && !holdsWords(game);
  // Plain numbers under "Game" may number the games, and under "Balls" count the balls.
  const counts =
    (game.cells[0] === '1' || !/^(game|line)$/.test(game.words)) &&
    sample.free.some((field) => sample.couldBeGames(field));
  return hasMarks || (!score && !counts) ? game : score;
}

/** The one column of games. Cells that are balls or lists outrank a title only if they come to its figures. */
function singleColumn(sample: Sample): Field | undefined {
  const { guess, rows, free } = sample;
  const isWritten = (cell: string): boolean =>
    isWholeGame(cell, guess) || (/\d{3}\D+\d{3}/.test(cell) && hasLongScore(cell, guess));
  const counts = free.map(({ cells }) => cells.filter(isWritten).length);
  // A row or two with shifted cells must not make a second column of games.
  const written = free.filter((_, i) => Number(counts[i]) > Math.max(...counts) / 2);
  const named = written.filter(({ words }) => isLike(words, TITLES.game, TITLES.score, GAME_COUNT));
  const [field, other] = named.length ? named : written;
  const byTitle = named.length ? undefined : titledColumn(sample);
  if (byTitle && field) {
    const both = rows.filter(({ cells }) => cells[field.index] && cells[byTitle.index]);
    const agrees = most(both, ({ cells }) => {
      const total = numberIn(cells[byTitle.index]);
      return attempt(() => readGame(cells[field.index] as string, false, guess, total).total === total);
    });
    if (!agrees && !sample.addsUp(byTitle, [field])) return byTitle;
  }
  if (other)
    sample.refuse(
      'two-game-columns',
      `Both ${titlesOf([field as Field, other])
        .map(show)
        .join(' and ')} hold games`,
    );
  return field ?? byTitle;
}

/** Figures that are worked out from games, or are parts of one, must not pass for games. */
function checkOneGameARow({ title, numbers }: Field, sample: Sample): void {
  checkNoFrameARow(sample);
  const tooHigh = numbers.filter((each) => each > sample.guess.perfectGame).length;
  if (tooHigh > Math.max(1, numbers.length / 2) || sample.titled(GAME_COUNT)[0]?.numbers.some((n) => n > 1))
    ask(sample, 'only-totals', `${show(title)} holds totals, and no title says that a column holds games`);
}

/** The columns of whole games, and how sure that is. */
export function findGames(sample: Sample): [games: Field[], sureness: number] {
  const named = namedGames(sample);
  if (!named.every(holdsSmallNumbers) && named[1]) return [named, SURE];
  const numbered = numberedGames(sample);
  const summed = numbered.find(
    (games) => hasTotal(games, sample) || games[0]?.cells.some((cell) => isWholeGame(cell, sample.guess)),
  );
  if (summed) return [summed, SURE];
  if (!named.every(holdsSmallNumbers)) return [named, SURE];
  const single = singleColumn(sample);
  const alike = sample.free.filter(({ words }) => words === single?.words);
  if (alike[1] && hasTotal(alike, sample)) return [alike, SURE];
  const [games, others] = numbered;
  if (single && !(games && single.numbers.some((number) => number > sample.guess.perfectGame))) {
    if (single.numbers.length === single.cells.length) checkOneGameARow(single, sample);
    return [[single], SURE];
  }
  if (others) sample.doubts.push(`${show(others[0]?.title)} may hold games too, but is not read`);
  if (games && isLike(games[0]?.words.replace(/ ?\d+/, '') ?? '', BY_TITLE.week))
    sample.doubts.push(
      `${show(games[0]?.title)} is taken for one game, though it may be that week's average`,
    );
  if (games || named.length) return games ? [games, LIKELY] : [named, DOUBTFUL];
  ask(sample, 'no-games', "No title says that a column holds a game's score or its balls");
}
