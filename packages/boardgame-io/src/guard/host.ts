import { refusalOf } from '@games/core';
import type { Draft } from './draft';
import type { Connection, Internals, Metadata, Transport } from './internals';

declare function setInterval(job: () => void, milliseconds: number): { unref(): void };
declare function clearInterval(timer: unknown): void;

/** The server under guard, and how its owner is told what went wrong. */
export interface Host {
  readonly transport: Transport;
  isAuthentic(playerID: unknown, credentials: unknown, metadata: Metadata | undefined): Promise<boolean>;
  /** Starts a handler of boardgame.io's on a draft. It will not check credentials, so the caller must have. */
  handle(draft: Draft, start: () => unknown): unknown;
  /** Whether a check passes. If it does not, its message counts as dropped. */
  admits(check: () => void): boolean;
  /** Closes a connection that cannot be put under guard. */
  closeUnless(connection: Connection, putUnderGuard: () => void): void;
  /** Repeats a job while the server listens. */
  every(milliseconds: number, job: () => Promise<void>): void;
  report(error: unknown): void;
}

export function hostOf({ app, db, transport }: Internals): Host {
  const { context } = app;
  const { httpServer } = app._io;
  // Koa's own listener throws when it is given anything but an Error.
  const report = (error: unknown): void =>
    void app.emit('error', error instanceof Error ? error : new Error('A message failed', { cause: error }));
  return {
    transport,
    isAuthentic: async (playerID, credentials, metadata) =>
      context.auth.authenticateCredentials({ playerID, credentials, metadata } as never),
    handle(draft, start): unknown {
      // A handler takes these from the context before it first waits.
      const { auth } = context;
      Object.assign(context, { db: draft, auth: undefined });
      try {
        return start();
      } finally {
        Object.assign(context, { db, auth });
      }
    },
    admits(check): boolean {
      const reason = refusalOf(check);
      if (reason) app.emit('dropped', reason);
      return !reason;
    },
    closeUnless(connection, putUnderGuard): void {
      try {
        putUnderGuard();
      } catch (error) {
        connection.close();
        report(error);
      }
    },
    every(milliseconds, job): void {
      let timer: ReturnType<typeof setInterval> | undefined;
      httpServer.on('listening', () => {
        timer = setInterval(() => job().catch(report), milliseconds);
        timer.unref();
      });
      httpServer.on('close', () => clearInterval(timer));
    },
    report,
  };
}
