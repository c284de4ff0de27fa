import type { Host } from './host';
import { newQueue } from './queue';
import { refuse } from './sentences';

const MESSAGES_A_SECOND = 100;
const MAX_WAITING = 100;

type Job = () => unknown;

/**
 * One connection's messages, handled in order and no faster than the rate. A client that waits for its
 * answers is only slowed, so a quick bot loses no move.
 */
export class Line {
  private readonly queue = newQueue({ interval: 1000, intervalCap: MESSAGES_A_SECOND });

  constructor(private readonly host: Pick<Host, 'admits' | 'report'>) {}

  /** Adds a client's message, unless the line is full. */
  offer(handle: Job): void {
    const hasRoom = this.queue.size + this.queue.pending < MAX_WAITING;
    if (this.host.admits(() => hasRoom || refuse('too-many-messages', { most: MAX_WAITING })))
      this.add(handle);
  }

  /** Adds work that must not be dropped. */
  add(job: Job): void {
    this.queue.add(job).catch(this.host.report);
  }
}
