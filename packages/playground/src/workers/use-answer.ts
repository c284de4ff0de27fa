import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Tasks } from './answer';

interface Reply<Answer> {
  answer?: Answer;
  failed?: boolean;
}

type UseAnswer<Known extends Tasks> = <Task extends keyof Known>(
  task: Task,
  question: Parameters<Known[Task]>[0] | null,
) => Reply<ReturnType<Known[Task]>>;

/**
 * A hook that gives what a worker makes of `question`; nothing is asked while that is null. A late
 * reply never lands on a game that has moved on. The worker starts with its page and stays, so that
 * it goes on working offline.
 */
export function defineWorker<Known extends Tasks>(Thinker: new () => Worker): UseAnswer<Known> {
  let worker: Worker | undefined;

  function started(): Worker {
    worker ??= new Thinker();
    // The next question tries a new one.
    worker.onerror = () => {
      worker = undefined;
    };
    return worker;
  }

  return function useAnswer(task, question) {
    const [reply, setReply] = useState<Reply<never> & { question: unknown }>();
    useEffect(() => void started(), []);
    useLayoutEffect(() => {
      if (question === null) return undefined;
      const thinker = started();
      const { port1, port2 } = new MessageChannel();
      const fail = (): void => setReply({ question, failed: true });
      port1.onmessage = ({ data }) => setReply({ question, answer: data as never });
      thinker.addEventListener('error', fail);
      thinker.postMessage({ task, question }, [port2]);
      return () => {
        port1.onmessage = null;
        port1.close();
        thinker.removeEventListener('error', fail);
        setReply(undefined);
      };
    }, [task, question]);
    return reply?.question === question ? reply : {};
  };
}
