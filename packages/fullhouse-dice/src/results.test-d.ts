// A result that another function would refuse or misread does not compile there. The type checker runs this file.
import { rankMoves, review } from './bots';
import {
  actors,
  explainGrid,
  history,
  newGame,
  play,
  rollDice,
  scoreGrid,
  scoreLine,
  status,
  withoutSecrets,
} from './index';

const game = newGame();
const now = status(game);

// @ts-expect-error: a status is not options.
newGame(now);
// @ts-expect-error: a game is not its grid.
scoreGrid(game);
// @ts-expect-error: nor are its explanations.
scoreGrid(explainGrid(now.grid).rows);
// @ts-expect-error: these dice are more than faces.
scoreLine(now.dice);
// @ts-expect-error: so they are no roll either.
play(game, { type: 'roll', dice: now.dice });
// @ts-expect-error: chance has no seat.
withoutSecrets(game, actors(game)[0]);

// @ts-expect-error: a cell names no die.
now.blocked.reduce(play, game);
// @ts-expect-error: each of these holds its move in `move`.
history(game).reduce(play, game);
// @ts-expect-error: so do these.
rankMoves(game).reduce(play, game);
// @ts-expect-error: and these.
review(game).reduce(play, game);

// The dice of a roll are a pair.
const [first, second] = rollDice().dice satisfies readonly [number, number];
play(game, { type: 'roll', dice: [second, first], player: actors(game)[0] });
