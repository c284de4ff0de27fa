import { type Refusal, refusalOf } from '@games/core';
import type { Server } from 'boardgame.io';
import type { Metadata, Storage } from './internals';

/** The server under guard, and how its owner is told what went wrong. */
export interface Host {
  readonly db: Storage;
  isAuthentic(playerID: unknown, credentials: unknown, metadata: Metadata | undefined): Promise<boolean>;
  /** Starts a handler of boardgame.io's with its check of credentials left out. */
  withoutAuth(start: () => void): void;
  drop(reason: Refusal): void;
  /** Whether a check passes. If it does not, its message counts as dropped. */
  admits(check: () => void): boolean;
  report(error: unknown): void;
}

export function hostOf({ app, db }: { app: Server.App; db: Storage }): Host {
  const { context } = app;
  const drop = (reason: Refusal): void => void app.emit('dropped', reason);
  return {
    db,
    isAuthentic: async (playerID, credentials, metadata) =>
      context.auth.authenticateCredentials({ playerID, credentials, metadata } as never),
    withoutAuth(start): void {
      const { auth } = context;
      Object.assign(context, { auth: undefined });
      try {
        start();
      } finally {
        context.auth = auth;
      }
    },
    drop,
    admits(check): boolean {
      const reason = refusalOf(check);
      if (reason) drop(reason);
      return !reason;
    },
    // Koa's own listener throws when it is given anything but an Error.
    report: (error) =>
      void app.emit(
        'error',
        error instanceof Error ? error : new Error('A message failed', { cause: error }),
      ),
  };
}
