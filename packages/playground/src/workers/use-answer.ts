import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * What a worker makes of `question`; nothing is asked while that is null. A new question ends the
 * worker, so a late reply never lands on a game that has moved on.
 */
export function useAnswer<Answer>(
  Thinker: new () => Worker,
  question: object | null,
): { answer?: Answer; failed?: boolean } {
  const [reply, setReply] = useState<{ question: object; answer?: Answer; failed?: boolean }>();
  useLayoutEffect(() => {
    if (question === null) return undefined;
    const worker = new Thinker();
    worker.onmessage = ({ data }) => setReply({ question, answer: data });
    worker.onerror = () => setReply({ question, failed: true });
    worker.postMessage(question);
    return () => {
      worker.terminate();
      setReply(undefined);
    };
  }, [Thinker, question]);
  return reply?.question === question ? reply : {};
}
