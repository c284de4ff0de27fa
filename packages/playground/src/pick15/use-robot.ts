import type { Move } from '@games/pick15';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Series } from './save';
import { useBots } from './use-bots';

// An instant reply is hard to follow.
const PAUSE_MS = 350;
// The button steps through the levels, and one that is passed on the way must not get to move.
const SETTLE_MS = 2500;

/** Has the robot move if it is up. Returns whether it failed to. */
export function useRobot(
  { game, robot, seed }: Series,
  isUp: boolean,
  onMove: (move: Move) => void,
): boolean {
  const question = useMemo(
    () => (isUp && robot !== 'off' ? { game, level: robot, seed } : null),
    [game, robot, seed, isUp],
  );
  const { answer, failed = false } = useBots('move', question);
  const levelAtLastMove = useMemo(() => robot, [game]);
  const pause = robot === levelAtLastMove ? PAUSE_MS : SETTLE_MS;
  useLayoutEffect(() => {
    if (!answer) return undefined;
    const timer = setTimeout(onMove, pause, answer);
    return () => clearTimeout(timer);
  }, [answer, pause, onMove]);
  return failed;
}
