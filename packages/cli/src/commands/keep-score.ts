import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { type Game, render, renderSheet, status, type Ten, type WriteOptions } from '@games/bowling';
import { printable } from '@games/core';
import type { Command } from 'commander';
import { isBadInput, wordingOf } from '../errors';
import { print, wantsJson, warn } from '../terminal';
import { bowlerUp, enter, entriesOf } from './entries';

const INTERRUPTED = 130;
const MAX_LINE_BYTES = 65_536;

/** Calls back when a line passes the limit: readline would keep all of it. */
function onEndlessLine(input: NodeJS.ReadStream, stop: () => void): void {
  let length = 0;
  input.on('data', (chunk: Buffer) => {
    const end = Math.max(chunk.lastIndexOf('\n'), chunk.lastIndexOf('\r'));
    length = end < 0 ? length + chunk.length : chunk.length - end - 1;
    if (length > MAX_LINE_BYTES) stop();
  });
}

function question(game: Game): string {
  const bowler = bowlerUp(game);
  const next = bowler?.scorecard.next;
  return next
    ? `${printable(bowler.name)}, frame ${next.frame}, ball ${next.ball} (${next.standing} standing): `
    : '';
}

/** The game as `render` draws it, but with misses as the user writes them. */
function draw(game: Game, miss: WriteOptions['miss']): string {
  return `${renderSheet(game, { miss })}\n${render(game).split('\n').at(-1)}`;
}

/** Asks for ball after ball until the game is over, the input ends, a piped entry is bad, or Ctrl-C. */
export async function keepScore(
  command: Command,
  start: Game,
  { miss, ten }: WriteOptions & { ten?: Ten },
): Promise<void> {
  let [game, lineNumber] = [start, 0];
  // Under --json, standard output is kept for the result.
  const output = wantsJson(command) ? (process.stdin.isTTY ? process.stderr : undefined) : process.stdout;
  const lines = createInterface({
    input: process.stdin,
    output,
    terminal: !!(process.stdin.isTTY && output?.isTTY),
  });
  const sheet = (): string => renderSheet(game, { miss });
  let [closed, stopped] = [false, false];
  const ask = (): void => {
    lines.setPrompt(question(game));
    if (closed) output?.write(question(game));
    else lines.prompt();
  };
  const stop = (exitCode: number): void => {
    process.exitCode = exitCode;
    stopped = true;
    lines.close();
  };
  lines.on('close', () => {
    closed = true;
  });
  // A terminal reports Ctrl-C to readline, and anything else to the process.
  lines.on('SIGINT', () => stop(INTERRUPTED));
  process.once('SIGINT', () => stop(INTERRUPTED));
  onEndlessLine(process.stdin, () => {
    if (!closed) warn('A line can be 64 KiB at most');
    process.exitCode = 1;
    lines.close();
  });

  output?.write(`${sheet()}\nEnter each ball as a count or a mark (X / - F), or undo.\n`);
  ask();
  for await (const line of lines) {
    // Lines that are already waiting would otherwise keep a signal from being heard.
    await setImmediate();
    if (stopped) break;
    lineNumber++;
    // Piped input is not echoed, so nothing has ended the question's line.
    if (!process.stdin.isTTY) output?.write(`${printable(line)}\n`);
    try {
      for (const entry of entriesOf(line)) {
        game = enter(game, entry, line, ten);
        if (!status(game).over) output?.write(`\n${sheet()}\n`);
      }
    } catch (error) {
      if (!isBadInput(error)) throw error;
      warn(process.stdin.isTTY ? wordingOf(error) : `Line ${lineNumber}: ${wordingOf(error)}`);
      // A pipe cannot be asked again, and its next entry would go to the wrong bowler.
      if (!process.stdin.isTTY) stop(1);
    }
    if (stopped || status(game).over) break;
    ask();
  }
  lines.close();
  // An open pipe would keep the process alive.
  process.stdin.destroy();
  print(command, status(game), () => `\n${draw(game, miss)}`);
}
