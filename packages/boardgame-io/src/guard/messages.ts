import { isFields } from '@games/core';
import { checkDepth } from './limits';
import { refuse } from './sentences';

/** Names that mean something to a socket itself: `error` with no listener would throw. */
const RESERVED = /^(error|connect|connect_error|disconnect|disconnecting|newListener|removeListener)$/;

/** `part` is boardgame.io's name for an argument of the message. */
function refusePart(part: string, given: unknown, expected: string): never {
  refuse('bad-part', { given, expected }, { path: [part] });
}

function checkCredentials(credentials: unknown): void {
  if (typeof (credentials ?? '') !== 'string') refusePart('credentials', credentials, 'a string');
}

/** boardgame.io writes to `players[playerID]`, which for `__proto__` would change every object. */
export function checkPlayerID(playerID: unknown): void {
  if (typeof playerID === 'string' ? playerID in Object.prototype : typeof (playerID ?? 0) !== 'number') {
    refusePart('playerID', playerID, 'a player ID');
  }
}

function checkSync([, playerID, credentials]: unknown[]): void {
  checkPlayerID(playerID);
  checkCredentials(credentials);
}

function checkChat([, chat, credentials]: unknown[]): void {
  if (!isFields(chat) || typeof chat.sender !== 'string')
    refusePart('chatMessage', chat, 'chat with a sender');
  checkPlayerID(chat.sender);
  checkCredentials(credentials);
}

/** boardgame.io runs any action at all: one that names another player, or one that replaces the whole state. */
function checkUpdate([action, stateID, , sender]: unknown[]): void {
  const payload = isFields(action) && action.type === 'MAKE_MOVE' && action.payload;
  if (!isFields(payload) || payload.type !== 'play' || !Array.isArray(payload.args)) {
    refusePart('action', action, 'the move play');
  }
  if (typeof sender !== 'string' || payload.playerID !== sender) {
    refusePart('playerID', payload.playerID, 'the seat that sent the move');
  }
  checkPlayerID(sender);
  checkCredentials(payload.credentials);
  if (typeof stateID !== 'number') refusePart('stateID', stateID, 'a number');
}

/** Throws a `RulesError` for a message that no unaltered client sends. */
export function checkMessage(packet: unknown[]): void {
  checkDepth(packet);
  const [name, ...args] = packet;
  if (typeof name !== 'string' || RESERVED.test(name)) refusePart('name', name, 'a message');
  const matchID = name === 'update' ? args[2] : args[0];
  if (typeof matchID !== 'string') refusePart('matchID', matchID, 'a match ID');
  if (name === 'sync') checkSync(args);
  if (name === 'chat') checkChat(args);
  if (name === 'update') checkUpdate(args);
}

export interface Play {
  readonly payload: { readonly args: unknown[]; readonly playerID: string; readonly credentials: unknown };
}

/** The action as the match's log may keep it: with nothing that the client added, and without the move. */
export function forLog({ payload: { args, playerID } }: Play, sealed: object): unknown {
  // `redact` spares every socket that ever sat in the mover's seat, so the log must not hold the move at all.
  const hidden = Object.defineProperty([args[0], sealed], 'toJSON', { value: () => null });
  return { type: 'MAKE_MOVE', payload: { type: 'play', args: hidden, playerID } };
}
