import { Echo } from './echo';
import { Habit, type Sign } from './habit';
import { stepsBetween, type Throws } from './ring';

/** What a next weapon might depend on. It is called once after each round, and may have nothing to say. */
export type Cue = (history: readonly Throws[]) => Sign | undefined;

/** So many of each player's latest weapons: as they are, or as steps from one player's last. */
function latest(size: number, opponent: number, bot: number, from?: keyof Throws): Cue {
  return (history) => {
    const end = history.length;
    if (end < Math.max(opponent, bot)) return undefined;
    const origin = from ? (history[end - 1] as Throws)[from] : 0;
    let key = 0;
    for (let back = 1; back <= opponent; back++) {
      key = key * size + stepsBetween(origin, (history[end - back] as Throws).opponent, size);
    }
    for (let back = 1; back <= bot; back++) {
      key = key * size + stepsBetween(origin, (history[end - back] as Throws).bot, size);
    }
    return { key, origin };
  };
}

/** What a player chose after the longest stretch that has come before. */
function sequelOf(echo: Echo, who: keyof Throws): Cue {
  return (history) => {
    const sequel = echo.sequel(history);
    return sequel && { key: 0, origin: sequel[who] };
  };
}

/** The weapon that an opponent who counts by this cue expects of the bot. */
function expectedOfBot(size: number, cue: Cue): Cue {
  const habit = new Habit(size, 1);
  return (history) => {
    habit.count((history.at(-1) as Throws).bot);
    const sign = cue(history);
    habit.expect(sign);
    return sign && { key: 0, origin: habit.likeliest() };
  };
}

/** A new set, since some cues remember the match. */
export function newCues(size: number): Cue[] {
  const runs = (depths: [opponent: number, bot: number][], from?: keyof Throws): Cue[] =>
    depths.map(([opponent, bot]) => latest(size, opponent, bot, from));
  const ofOpponent = new Echo(({ opponent }) => opponent);
  const ofBot = new Echo(({ bot }) => bot);
  const ofBoth = new Echo(({ opponent, bot }) => opponent * size + bot);
  // biome-ignore format: one line for each kind of cue
  return [
    // Favourite weapons, and favourite runs of them.
    ...runs([[0, 0], [1, 0], [0, 1], [1, 1], [2, 0], [2, 2], [3, 0]]),
    // Staying, shifting and cycling, and how those depend on who won.
    ...runs([[0, 0], [1, 1], [2, 0], [2, 1], [2, 2], [3, 0], [3, 3], [4, 0], [6, 0]], 'opponent'),
    // Copying or countering the bot.
    ...runs([[0, 0], [0, 2], [0, 3]], 'bot'),
    // Repeating a long stretch.
    sequelOf(ofOpponent, 'opponent'), sequelOf(ofBoth, 'opponent'),
    // Answering what they have learned of the bot, by its long stretches or by counting.
    sequelOf(ofBot, 'bot'), sequelOf(ofBoth, 'bot'),
    ...runs([[0, 0], [0, 1], [0, 2], [0, 3], [1, 1], [2, 2]]).map((cue) => expectedOfBot(size, cue)),
  ];
}
