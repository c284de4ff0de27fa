import { createInterface } from 'node:readline';
import {
  actors,
  type Game,
  parseRoll,
  play,
  renderSheet,
  type Status,
  status,
  undo,
  type WriteOptions,
} from '@games/bowling';
import type { Command } from 'commander';
import { isBadInput } from './errors';
import { print, printable, wantsJson, warn, wordsOf } from './terminal';

const INTERRUPTED = 130;

function bowlerUp(game: Game): Status['players'][number] | undefined {
  return status(game).players[actors(game)[0] as number];
}

/** A word such as `7/` or `XXX` is several balls; `10` and `S8` are one. */
function ballsOf(word: string): string[] {
  return /^\d?[-x/fg][-x/fg\d]*$/i.test(word) ? [...word] : [word];
}

function enter(game: Game, word: string): Game {
  if (word.toLowerCase() === 'undo') return undo(game);
  return play(game, parseRoll(word, bowlerUp(game)?.rolls, { variant: status(game).variant }));
}

function question(game: Game): string {
  const bowler = bowlerUp(game);
  const next = bowler?.scorecard.next;
  return next
    ? `${printable(bowler.name)}, frame ${next.frame}, ball ${next.ball} (${next.standing} standing): `
    : '';
}

function result({ over, winner, players }: Status): string {
  const scores = players.map(({ name, scorecard }) => `${name} ${scorecard.total}`).join(', ');
  const verdict = players.length === 1 ? 'Final score' : winner ? `${winner} wins` : 'A tie';
  return printable(`${over ? verdict : 'So far'}: ${scores}`);
}

/** Asks for ball after ball until the game is over, the input ends, or Ctrl-C. */
export async function keepScore(command: Command, start: Game, miss: WriteOptions['miss']): Promise<void> {
  let game = start;
  // Under --json, standard output is kept for the result.
  const output = wantsJson(command) ? (process.stdin.isTTY ? process.stderr : undefined) : process.stdout;
  const lines = createInterface({
    input: process.stdin,
    output,
    terminal: !!(process.stdin.isTTY && output?.isTTY),
  });
  const sheet = (): string => renderSheet(game, { miss });
  let closed = false;
  const ask = (): void => {
    lines.setPrompt(question(game));
    if (!closed) lines.prompt();
  };
  const interrupt = (): void => {
    process.exitCode = INTERRUPTED;
    lines.close();
  };
  lines.on('close', () => {
    closed = true;
  });
  // A terminal reports Ctrl-C to readline, and anything else to the process.
  lines.on('SIGINT', interrupt);
  process.once('SIGINT', interrupt);

  output?.write(`${sheet()}\nEnter each ball as a count or a mark (X / - F), or undo.\n`);
  ask();
  for await (const line of lines) {
    // Piped input is not echoed, so nothing has ended the question's line.
    if (!process.stdin.isTTY) output?.write(`${printable(line)}\n`);
    try {
      for (const word of wordsOf(line).flatMap(ballsOf)) {
        game = enter(game, word);
        if (!status(game).over) output?.write(`\n${sheet()}\n`);
      }
    } catch (error) {
      if (!isBadInput(error)) throw error;
      warn(error.message);
    }
    if (status(game).over) break;
    ask();
  }
  lines.close();
  // An open pipe would keep the process alive.
  process.stdin.destroy();
  print(command, status(game), () => `\n${sheet()}\n${result(status(game))}`);
}
