import { refusalOf } from '@games/core';
import { checkDepth, checkLength } from './limits';
import { checkPlayerID } from './messages';
import type { Rooms } from './rooms';

interface Context {
  readonly params: { readonly id?: string };
  readonly request: { readonly body?: { readonly playerID?: unknown } };
  throw(status: number, message: string): never;
}

/** One of @koa/router's routes. */
export interface Route {
  readonly stack: ((context: Context, next: () => Promise<unknown>) => unknown)[];
}

function checkBody(body: Context['request']['body'] = {}): void {
  checkDepth(body);
  checkLength(JSON.stringify(body));
  checkPlayerID(body?.playerID);
}

/** Has a route of the lobby check its request, and wait for the turn of the match that it names. */
export function guardRoute({ stack }: Route, rooms: Rooms): void {
  // After the body has been read, so that a slow client cannot keep the turn.
  stack.splice(-1, 0, (context, next) => {
    const refusal = refusalOf(() => checkBody(context.request.body));
    if (refusal) context.throw(refusal.code === 'too-large' ? 413 : 400, refusal.message);
    const { id } = context.params;
    return id === undefined ? next() : rooms.inTurn(id, next);
  });
}
