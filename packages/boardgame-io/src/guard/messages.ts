import { fail, isFields, show } from '@games/core';
import { checkDepth } from './limits';

/** Names that mean something to a socket itself: `error` with no listener would throw. */
const RESERVED = /^(error|connect|connect_error|disconnect|disconnecting|newListener|removeListener)$/;

/** IDs that storage cannot keep apart, among them FlatFile's names for a match's other records. */
const UNSAFE_ID = /^$|[\p{Cc}\p{Cs}]|:(metadata|log|initial)$/u;

function checkMatchID(matchID: unknown): void {
  if (typeof matchID !== 'string' || UNSAFE_ID.test(matchID)) {
    fail('bad-message', `${show(matchID)} is not a match ID`);
  }
}

function checkOptional(value: unknown, type: 'string' | 'number', what: string): void {
  if (value !== undefined && value !== null && typeof value !== type) {
    fail('bad-message', `${what} must be a ${type}, not ${show(value)}`);
  }
}

/** boardgame.io writes to `players[playerID]`, which for `__proto__` would change every object. */
export function checkPlayerID(playerID: unknown): void {
  if (typeof playerID === 'string' ? playerID in Object.prototype : typeof (playerID ?? 0) !== 'number') {
    fail('bad-message', `${show(playerID)} is not a player ID`);
  }
}

function checkSync([, playerID, credentials, numPlayers]: unknown[]): void {
  checkPlayerID(playerID);
  checkOptional(credentials, 'string', 'Credentials');
  checkOptional(numPlayers, 'number', 'numPlayers');
}

function checkChat([, chat, credentials]: unknown[]): void {
  if (!isFields(chat) || typeof chat.sender !== 'string') fail('bad-message', 'Chat must have a sender');
  checkPlayerID(chat.sender);
  checkOptional(credentials, 'string', 'Credentials');
}

/**
 * boardgame.io checks the sender's credentials, but then runs any action at all: one that names another
 * player, or one that replaces the whole state.
 */
function checkUpdate([action, stateID, , sender]: unknown[]): void {
  const payload = isFields(action) && action.type === 'MAKE_MOVE' && action.payload;
  if (!isFields(payload) || payload.type !== 'play' || !Array.isArray(payload.args)) {
    fail('bad-message', 'The only action is the move play');
  }
  if (typeof sender !== 'string' || payload.playerID !== sender) {
    fail('bad-message', 'A move must name the seat that sent it');
  }
  checkPlayerID(sender);
  checkOptional(payload.credentials, 'string', 'Credentials');
  checkOptional(stateID, 'number', 'A state ID');
}

/** Throws a `RulesError` for a message that no unaltered client sends. */
export function checkMessage(packet: unknown[]): void {
  checkDepth(packet);
  const [name, ...args] = packet;
  if (typeof name !== 'string' || RESERVED.test(name)) fail('bad-message', `${show(name)} is not a message`);
  checkMatchID(name === 'update' ? args[2] : args[0]);
  if (name === 'sync') checkSync(args);
  if (name === 'chat') checkChat(args);
  if (name === 'update') checkUpdate(args);
}

export interface Play {
  readonly payload: { readonly args: unknown[]; readonly playerID: string; readonly credentials: unknown };
}

/** The action as the match's log may keep it: with nothing that the client added, and without the move. */
export function forLog({ payload: { args, playerID, credentials } }: Play): unknown {
  // `redact` spares every socket that ever sat in the mover's seat, so the log must not hold the move at all.
  const hidden = Object.defineProperty(args.slice(0, 1), 'toJSON', { value: () => null });
  return { type: 'MAKE_MOVE', payload: { type: 'play', args: hidden, playerID, credentials } };
}
