import type { Command } from 'commander';
import { InputError } from '../errors';

// No flag has a separator straight after its dashes, and none is spelt with only the letters of marks.
const STARTS_WITH_A_MISS = /^-+[\s,;|]|^-[^a-eh-rt-wyz]*$/i;

/** Puts a space before the words of a bowling game that begin with a miss, so that they are not read as flags. */
export function shieldGame(args: readonly string[], bowling: Command): string[] {
  const start = args.findIndex((arg) => !arg.startsWith('-'));
  if (args[start] !== bowling.name()) return [...args];
  const takesValue = (flag?: string): boolean =>
    bowling.options.some(({ long, required }) => required && long === flag);
  const isWord = (arg: string, i: number): boolean =>
    i > start && !takesValue(args[i - 1]) && (!arg.startsWith('-') || STARTS_WITH_A_MISS.test(arg));
  const words = args.filter(isWord);
  // A first `--` is the usual end of the flags when one quoted game follows. Before loose words it could be a frame.
  const doubtful = words[0] === '--' && words.length > 1;
  if (doubtful && words.length > 2) {
    throw new InputError('The first -- could be two misses or the end of the flags; put the game in quotes');
  }
  const endOfFlags = doubtful ? args.findIndex(isWord) : -1;
  return args.flatMap((arg, i) =>
    i === endOfFlags ? [] : isWord(arg, i) && arg.startsWith('-') ? ` ${arg}` : arg,
  );
}
