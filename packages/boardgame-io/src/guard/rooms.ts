import type { Metadata, Socket } from './internals';

/** A socket that has opened a match. */
export interface Visitor {
  readonly socket: Socket;
  readonly matchID: string;
  /** Makes it a spectator if its seat has since gone to someone else. */
  checkSeat(metadata: Metadata | undefined): Promise<void>;
  leave(): Promise<void>;
}

/** A match that someone is at. */
export interface Room {
  readonly visitors: Set<Visitor>;
  /** While a move is being stored: the news of it, not yet sent. */
  held?: (() => void)[];
}

/** Keeps the work on each match in order. boardgame.io reads a match and writes it back with no lock. */
export class Rooms {
  private readonly open = new Map<string, Room & { last: Promise<void> }>();

  /** Does a job once all earlier jobs for the match are done. */
  inTurn<Result>(matchID: string, job: (room: Room) => Result | Promise<Result>): Promise<Result> {
    const room = this.open.get(matchID) ?? { visitors: new Set(), last: Promise.resolve() };
    this.open.set(matchID, room);
    const result = room.last.then(() => job(room));
    const closeIfIdle = (): void => {
      if (room.last === last && room.visitors.size === 0) this.open.delete(matchID);
    };
    const last = result.then(closeIfIdle, closeIfIdle);
    room.last = last;
    return result;
  }

  heldIn(matchID: string): Room['held'] {
    return this.open.get(matchID)?.held;
  }
}
