import { refusalOf } from '@games/core';
import { underGuard } from '../guarded';
import type { Draft } from './draft';
import type { Context, Metadata, Route, Storage } from './internals';
import { checkDepth, checkLength } from './limits';
import { checkPlayerID } from './messages';
import type { Rooms } from './rooms';
import { clearEmptySeats } from './seats';

declare function structuredClone<Value>(value: Value): Value;

const JOIN = '/games/:name/:id/join';

/** Whether these are boardgame.io's routes. A program's own may share some of their paths. */
export function hasLobby(routes: readonly Route[]): boolean {
  const paths = ['/games', '/games/:name/:id/rename', '/games/:name/:id/playAgain', JOIN];
  return paths.every((path) => routes.some((route) => route.path === path && route.stack?.length > 0));
}

function checkBody(body: Context['request']['body'] = {}): void {
  checkDepth(body);
  checkLength(JSON.stringify(body).length);
  checkPlayerID(body?.playerID);
}

/**
 * Has the lobby's routes check their requests, and work on a draft in the turn of the match that they name.
 * So of two processes that give away one seat, the second is refused by the store, and tries again.
 */
export function guardLobby(routes: readonly Route[], db: Storage, rooms: Rooms): void {
  const lent = new Map<Metadata | undefined, Draft>();
  const setMetadata = db.setMetadata.bind(db);
  db.setMetadata = (id, metadata) => (lent.get(metadata) ?? { setMetadata }).setMetadata(id, metadata);

  // A handler fetches the metadata before it first waits, changes it in place, and stores that same object.
  function onDraft(draft: Draft, answer: () => Promise<void>): Promise<void> {
    const metadata = structuredClone(draft.match.metadata);
    const { fetch } = db;
    lent.set(metadata, draft);
    Object.assign(db, { fetch: () => ({ metadata }) });
    const answered = answer();
    Object.assign(db, { fetch });
    return answered.finally(() => lent.delete(metadata));
  }

  for (const { path, stack } of routes) {
    // The last step comes after the body has been read, so a slow client cannot keep the turn.
    const handle = stack.pop();
    stack.push((context, next) => {
      const refusal = refusalOf(() => checkBody(context.request.body));
      if (refusal) context.throw(refusal.code === 'too-large' ? 413 : 400, refusal.message, { expose: true });
      const answer = (): Promise<void> => underGuard(() => handle?.(context, next));
      const { id } = context.params;
      if (id === undefined) return answer();
      return rooms.inTurn(id, (room) =>
        room.work((draft) => {
          if (path === JOIN) clearEmptySeats(draft);
          return onDraft(draft, answer);
        }),
      );
    });
  }
}
