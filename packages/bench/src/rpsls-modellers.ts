// Three-weapon programs that model their opponent, or have a pattern too long for a short cue. Written for this project.
import { beats, type Game, type Random, type Weapon } from '@games/rpsls';

const CLASSIC: readonly Weapon[] = ['rock', 'paper', 'scissors'];

/** The rounds so far, as the weapons' first letters: the program's own, the bot's, and both in turn. */
interface Past {
  own: string;
  bot: string;
  both: string;
}

/** Guesses the letter of the bot's next weapon. It is called once a round. */
type Guess = (past: Past, random: Random) => string | undefined;

export type Program = (game: Game, last?: { a: Weapon; b: Weapon }) => Weapon;

const anyWeapon = (random: Random): Weapon => CLASSIC[Math.floor(random() * 3)] as Weapon;
const named = (letter?: string): Weapon | undefined => CLASSIC.find((weapon) => weapon[0] === letter);
const beating = (weapon: Weapon): Weapon => CLASSIC.find((other) => beats(other, weapon)) as Weapon;

/** What the bot has most often chosen after the last `length` letters. */
function markov(of: keyof Past, length: number, memory = 1): Guess {
  const table = new Map<string, Record<string, number>>();
  let counts: Record<string, number> = {};
  return (past, random) => {
    for (const letter of 'rps')
      counts[letter] = (counts[letter] ?? 0) * memory + Number(past.bot.endsWith(letter));
    const context = past[of].slice(past[of].length - length);
    counts = table.get(context) ?? {};
    table.set(context, counts);
    // Ties go by chance: a fixed order would be one more thing for the bot to know.
    const most = Math.max(...Object.values(counts));
    const letters = Object.keys(counts).filter((letter) => counts[letter] === most);
    return letters[Math.floor(random() * letters.length)];
  };
}

/** What a player chose after the longest ending, of up to 20 rounds, that has come before. */
function matcher(of: keyof Past, player: 'own' | 'bot' = 'bot'): Guess {
  const width = of === 'both' ? 2 : 1;
  return (past) => {
    let guess: string | undefined;
    for (let length = width; length <= 20 * width; length += width) {
      const at = past[of].slice(0, -width).lastIndexOf(past[of].slice(-length));
      if (at < 0) break;
      guess = past[player][(at + length) / width];
    }
    return guess;
  };
}

/** Follows whichever guess, turned by none, one or two weapons, has lately won most. */
function bestOf(guesses: Guess[], memory: number): Guess {
  const scores = guesses.flatMap(() => [0, 0, 0]);
  let latest: Weapon[] = [];
  return (past, random) => {
    const chosen = named(past.bot.at(-1)) as Weapon;
    latest.forEach((guess, i) => {
      scores[i] =
        (scores[i] as number) * memory + Number(guess === chosen) - Number(beats(chosen, beating(guess)));
    });
    latest = guesses.flatMap((guess) => {
      const weapon = named(guess(past, random)) ?? 'rock';
      return [weapon, beating(weapon), beating(beating(weapon))];
    });
    return latest[scores.indexOf(Math.max(...scores))]?.[0];
  };
}

/** Beats its guess, but for a share of random rounds. */
function countering(newGuess: () => Guess, noise = 0): (random: Random) => Program {
  return (random) => {
    const guess = newGuess();
    const past = { own: '', bot: '', both: '' };
    return (_, last) => {
      if (last) {
        past.own += last.a[0];
        past.bot += last.b[0];
        past.both += `${last.a[0]?.toUpperCase()}${last.b[0]}`;
      }
      const expected = named(guess(past, random));
      return expected && random() >= noise ? beating(expected) : anyWeapon(random);
    };
  };
}

function repeating(length: number, noise: number): (random: Random) => Program {
  return (random) => {
    const run = Array.from({ length }, () => anyWeapon(random));
    let round = -1;
    return () => (++round && random() < noise ? anyWeapon(random) : (run[round % length] as Weapon));
  };
}

const several = (): Guess[] => [
  matcher('bot'),
  matcher('both'),
  matcher('own', 'own'),
  matcher('both', 'own'),
  markov('bot', 0),
];

export const MODELLERS: Record<string, (random: Random) => Program> = {
  "counters the bot's favourite": countering(() => markov('bot', 0)),
  'Markov chain on its last weapon': countering(() => markov('bot', 1)),
  'on its last two, 30% at random': countering(() => markov('bot', 2), 0.3),
  'on its last three, forgetting': countering(() => markov('bot', 3, 0.9)),
  "on both players' last two": countering(() => markov('both', 4)),
  "longest match of the bot's weapons": countering(() => matcher('bot')),
  'longest match of both, 20% at random': countering(() => matcher('both'), 0.2),
  'best of 15 guesses': countering(() => bestOf(several(), 0.95)),
  'repeats 200 weapons, 10% at random': repeating(200, 0.1),
};
