import { ballsOf, FRAMES } from './frame';
import { addBall, copyLine, type Line, newLine } from './line';
import { ballsOwed } from './scoring';
import { asScore, balanceOf, perfectFrame } from './total';
import { knockDown } from './turn';

/** The game with its gaps and its open frame bowled as well as they can be. */
function withFramesClosed(line: Line): Line {
  if (!line.gap && line.ball === 1) return line;
  const best = line.gap ? newLine(line.rules) : copyLine(line);
  for (let frame = best.frame; frame <= line.frames.length; frame++) {
    if (line.gap) for (const ball of ballsOf(line.frames[frame - 1])) addBall(best, ball);
    while (best.frame === frame) addBall(best, knockDown(best.standing, best));
  }
  return best;
}

/** The highest score that a game can still end with. `balance` is the line's, for a caller who has it. */
export function bestFinish(line: Line, balance = balanceOf(line)): number {
  const { rules } = line;
  const best = withFramesClosed(line);
  const { frames } = best;
  function owedTo(number: number): number {
    const frame = number > 0 && frames[number - 1];
    return frame ? ballsOwed(frame, frames, rules.scoring) : 0;
  }
  // From here on every ball is a strike: a whole rack for each bonus that waits for it.
  const bonuses = (owedTo(frames.length - 1) + owedTo(frames.length)) * rules.rack.worth;
  const earned = best === line ? balance : balanceOf(best);
  return asScore(earned + bonuses + (FRAMES - frames.length) * perfectFrame(rules));
}
