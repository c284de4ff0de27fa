import { refusalOf } from '@games/core';
import { underGuard } from '../guarded';
import type { Context, Route } from './internals';
import { checkDepth, checkLength } from './limits';
import { checkPlayerID } from './messages';
import type { Rooms } from './rooms';
import { clearEmptySeats } from './seats';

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

/** Has a route of the lobby check its request, and wait for the turn of the match that it names. */
export function guardRoute({ path, stack }: Route, rooms: Rooms): void {
  // After the body has been read, so that a slow client cannot keep the turn.
  stack.splice(-1, 0, (context, next) => {
    const refusal = refusalOf(() => checkBody(context.request.body));
    if (refusal) context.throw(refusal.code === 'too-large' ? 413 : 400, refusal.message, { expose: true });
    const answer = (): Promise<void> => underGuard(next);
    const { id } = context.params;
    if (id === undefined) return answer();
    return rooms.inTurn(id, async (room) => {
      if (path === JOIN) await room.work((draft) => clearEmptySeats(draft, id));
      return answer();
    });
  });
}
