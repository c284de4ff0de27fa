import type { Game, Move } from '@games/pick15';
import type { Level } from '@games/pick15/bots';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useAnswer } from '../workers/use-answer';
import RobotWorker from './robot.worker?worker';

// An instant reply is hard to follow.
const PAUSE_MS = 350;

/** Has the robot move in `game`, unless `level` is off. Returns whether it failed to. */
export function useRobot(game: Game, level: Level | 'off', onMove: (move: Move) => void): boolean {
  const question = useMemo(() => (level === 'off' ? null : { game, level }), [game, level]);
  const { answer, failed = false } = useAnswer<Move>(RobotWorker, question);
  useLayoutEffect(() => {
    if (!answer) return undefined;
    const pause = setTimeout(onMove, PAUSE_MS, answer);
    return () => clearTimeout(pause);
  }, [answer, onMove]);
  return failed;
}
