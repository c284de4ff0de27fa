import { oneOf, readCount, readOptions, under } from '@games/core';
import { type Game, status } from './game';
import { opponent, type Player } from './players';
import { refusePlay } from './sentences';

/** The options of `seriesStatus`. */
export interface SeriesOptions {
  /** The wins that take the series: 3 unless given. `Infinity` keeps a tally without end. */
  readonly firstTo?: number | undefined;
  /** Whether the players take turns to start. Otherwise red starts every game. */
  readonly alternate?: boolean | undefined;
}

/** The tally of a series. */
export interface SeriesStatus {
  wins: Record<Player, number>;
  draws: number;
  /** Wins over finished games, draws included; `null` before the first. */
  shares: Record<Player, number | null>;
  over: boolean;
  winner: Player | null;
  /** Who starts the game after the last finished one; `null` when the series is over. */
  nextFirst: Player | null;
}

/**
 * The tally of games played one after another. Unfinished games do not count, and a resignation is a loss.
 * @example
 * const redWins = [2, 9, 7, 5, 6].reduce(play, newGame());
 * seriesStatus([redWins, redWins, redWins]).winner; // => 'red'
 */
export function seriesStatus(games: readonly Game[], options?: SeriesOptions): SeriesStatus {
  const { firstTo = 3, alternate } = readOptions(options, 'firstTo', 'alternate');
  if (firstTo !== Infinity) readCount(firstTo, 'firstTo');
  const alternates = oneOf(alternate, [false, true], 'alternate', 'alternate');
  if (!Array.isArray(games)) refusePlay('not-games', { given: games });
  const wins = { red: 0, blue: 0 };
  let finished = 0;
  let winner: Player | null = null;
  let nextFirst: Player = 'red';
  for (const [i, game] of games.entries()) {
    const result = under([i], () => status(game));
    if (!result.over) continue;
    if (winner) refusePlay('series-over', { games: finished }, { path: [i] });
    finished++;
    if (result.winner && ++wins[result.winner] === firstTo) winner = result.winner;
    if (alternates) nextFirst = opponent(result.first);
  }
  const share = (player: Player): number | null => (finished ? wins[player] / finished : null);
  return {
    wins,
    draws: finished - wins.red - wins.blue,
    shares: { red: share('red'), blue: share('blue') },
    over: !!winner,
    winner,
    nextFirst: winner ? null : nextFirst,
  };
}
