// A result that another function would refuse or misread does not compile there. The type checker runs this file.
import { createBot } from './bots';
import {
  beats,
  choiceOf,
  defineWeapons,
  EMOJI,
  history,
  newGame,
  parseWeapon,
  play,
  scoreRound,
  status,
  WEAPONS,
} from './index';

const game = newGame();
const now = status(game);
const shown = history(game).map(({ move }) => move);
const own = defineWeapons([{ winner: 'fire', verb: 'burns', loser: 'grass' }]);

// @ts-expect-error: a status is not options.
newGame(now);
// @ts-expect-error: not these either.
parseWeapon('rock', now);
// @ts-expect-error: nor a match.
createBot('adaptive', { earlier: [now] });
// @ts-expect-error: the index would be taken for options.
WEAPONS.map(parseWeapon);

// @ts-expect-error: the history may hide a weapon.
shown.reduce(play, game);
// @ts-expect-error: a round is two moves.
now.rounds.reduce(play, game);
// @ts-expect-error: and is not a list of weapons.
now.rounds.map(scoreRound);
// @ts-expect-error: the player may not have chosen.
beats(choiceOf(game, 'a'), 'rock');
// @ts-expect-error: an emoji must be parsed first.
beats(EMOJI.rock, 'rock');
// @ts-expect-error: a match has only the built-in weapons.
play(game, { player: 'a', weapon: own.parseWeapon('fire') });
