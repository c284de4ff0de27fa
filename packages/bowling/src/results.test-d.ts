// A result that another function would refuse does not compile there. The type checker runs this file.
import { format, history, newGame, play, score, scorecard, setBall, stats, status } from './index';
import { type GivenSeason, standings } from './league';

const game = newGame();
const card = scorecard([]);
const table = standings({ nights: [] });

// @ts-expect-error: a lane has a game for each bowler.
score(game);
// @ts-expect-error: and so has its status.
score(status(game));
// @ts-expect-error: a scorecard is not its rolls.
score(card);
// @ts-expect-error: a frame is not a game.
format(card.frames[0]);
// @ts-expect-error
stats(card.frames);
// @ts-expect-error: a status is not options.
newGame(status(game));
// @ts-expect-error: the history has edits too.
history(game).map(({ move }) => play(game, move));
// @ts-expect-error: there is no next box once the game is over.
setBall([], { ...card.next, roll: 7 });
// @ts-expect-error: one or the other.
setBall([], { frame: 1, ball: 1, roll: 7, mark: '7' });

// @ts-expect-error: the standings are not a season.
standings(table);
// @ts-expect-error: nor are their rows what a season starts from.
standings({ teams: table.teams, nights: [] });
// @ts-expect-error
standings({ bowlers: table.bowlers, nights: [] });
// @ts-expect-error
standings({ teams: table.teams.map((carried) => ({ name: 'Owls', carried })), nights: [] });
// @ts-expect-error
standings({ bowlers: [{ name: 'Ann', carried: stats([]) }], nights: [] });
// @ts-expect-error: a recap is not what was written down.
standings({ nights: table.nights });

// These do compile.
setBall([[7]], { frame: 1, ball: 2, mark: '/' }).flat();
score(setBall({ rolls: [[9, null]], variant: 'no-tap' }, { frame: 2, ball: 1, roll: 9 }).rolls);
declare const row: {
  name: string | null;
  average: number | null;
  scores: { score: number | null; absent: number | null }[];
};
({
  rules: { handicap: null },
  nights: [{ date: null, matches: [[{ team: 'Owls', lineup: [row] }]] }],
}) satisfies GivenSeason;
setBall(JSON.parse('[]'), { frame: 1, ball: 1, roll: 7 }).flat();
