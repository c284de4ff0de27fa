import type { Refusal } from '@games/core';
import { seal } from '../guarded';
import { resigns } from '../table';
import type { Draft } from './draft';
import type { Host } from './host';
import type { Listener, Metadata, Socket } from './internals';
import { forLog, type Play } from './messages';
import type { Need, Room, Visitor } from './room';
import type { Rooms } from './rooms';
import { checkHeld } from './seats';
import { refuse } from './sentences';
import type { Match } from './store/store';

/** boardgame.io's own listeners on a socket. */
export type Handlers = Record<'sync' | 'update' | 'chat' | 'disconnect', Listener>;

/** A write can fail after it has been made, so only the next state tells whether the move counts. */
const UNCONFIRMED: Refusal = {
  code: 'unconfirmed',
  message: 'The server could not confirm that move. Send it again if it is missing once you have reconnected',
  details: { reason: 'unconfirmed' },
  path: [],
};

function checkMatch({ state, metadata }: Match, given: string, asked: string): void {
  const place = { path: ['matchID'] };
  if (!state || !metadata) refuse('no-match', { given }, place);
  // Match IDs are shared by all games, and boardgame.io would apply one game's rules to another's match.
  if (metadata.gameName !== asked) refuse('wrong-game', { given, game: metadata.gameName }, place);
}

/** Tells the lobby of a result that was stored just before the server stopped. */
function recordResult(draft: Draft): void {
  const { state, metadata } = draft.match;
  const gameover = state?.ctx.gameover;
  if (gameover && metadata && !metadata.gameover) draft.edit({ metadata: { ...metadata, gameover } });
}

/** One socket's dealings with boardgame.io. Its handlers run only in the turn of the match they touch. */
export class Guest {
  private at: { readonly matchID: string; readonly visitor: Visitor } | undefined;
  private readonly game: string;

  constructor(
    private readonly socket: Socket,
    private readonly handlers: Handlers,
    private readonly rooms: Rooms,
    private readonly host: Host,
  ) {
    this.game = socket.nsp.name.slice(1);
  }

  async sync(matchID: string, playerID: unknown, credentials: unknown): Promise<void> {
    const open = async (draft: Draft, room: Room): Promise<void> => {
      const spectates = playerID === undefined || playerID === null;
      if (!spectates && !(await this.isAuthentic(draft, playerID, credentials))) return;
      if (!this.socket.connected) return;
      this.enter(room, playerID, credentials, draft.match.metadata);
      recordResult(draft);
      await this.host.handle(draft, () => this.handlers.sync(matchID, playerID, credentials));
    };
    try {
      if (this.at?.matchID !== matchID) await this.leave();
      await this.inMatch(matchID, open, { whole: true });
    } catch (error) {
      this.hangUp(error);
    }
  }

  async update(action: Play, seen: number, matchID: string, playerID: string): Promise<void> {
    const move = async (draft: Draft): Promise<void> => {
      const { match } = draft;
      const { state } = match;
      if (!this.host.admits(() => checkHeld(match, playerID)) || !state) return;
      if (!(await this.isAuthentic(draft, playerID, action.payload.credentials))) return;
      if (resigns(action.payload.args[0]) && state.ctx.playOrder.includes(playerID)) {
        // boardgame.io hears only an active player.
        const ctx = { ...state.ctx, activePlayers: { [playerID]: null as never } };
        draft.match = { ...match, state: { ...state, ctx } };
      }
      const stamped = forLog(action, seal({ seen, now: state._stateID }));
      await this.host.handle(draft, () => this.handlers.update(stamped, seen, matchID, playerID));
    };
    await this.inMatch(matchID, move, { seen }).catch((error) => {
      // A patch needs nothing from storage.
      this.socket.emit('patch', matchID, seen, seen, [{ op: 'add', path: '/G/refusal', value: UNCONFIRMED }]);
      this.hangUp(error);
    });
  }

  async chat(matchID: string, chat: { sender: string }, credentials: unknown): Promise<void> {
    await this.inMatch(matchID, async (draft) => {
      if (await this.isAuthentic(draft, chat.sender, credentials)) {
        this.host.handle(draft, () => this.handlers.chat(matchID, chat));
      }
    });
  }

  async leave(): Promise<void> {
    if (!this.at) return;
    const { matchID, visitor } = this.at;
    await this.rooms.inTurn(matchID, (room) =>
      room.work((draft) => this.host.handle(draft, this.handlers.disconnect)).finally(visitor.evict),
    );
  }

  /** A client that is cut off knows it, and connects again until it gets the match as it is stored. */
  private hangUp(error: unknown): void {
    this.socket.conn.close();
    this.host.report(error);
  }

  /** Does a job on a draft in the match's turn. boardgame.io would make a match that is not there. */
  private inMatch(
    matchID: string,
    job: (draft: Draft, room: Room) => unknown,
    need?: Need,
  ): Promise<unknown> {
    return this.rooms.inTurn(matchID, (room) =>
      room.work((draft) => {
        if (this.host.admits(() => checkMatch(draft.match, matchID, this.game))) return job(draft, room);
        // The client takes these as its state and its `matchData`.
        return this.socket.emit('sync', matchID, { state: null, filteredMetadata: [] });
      }, need),
    );
  }

  private async isAuthentic({ match }: Draft, playerID: unknown, credentials: unknown): Promise<boolean> {
    const holds = await this.host.isAuthentic(playerID, credentials, match.metadata);
    return this.host.admits(
      () => holds || refuse('wrong-credentials', { given: playerID }, { path: ['credentials'] }),
    );
  }

  private enter(room: Room, playerID: unknown, credentials: unknown, found?: Metadata): void {
    const { socket, host } = this;
    const holderIn = (metadata?: Metadata): unknown => metadata?.players[playerID as number]?.credentials;
    let holder = holderIn(found);
    let seat = playerID;
    const visitor = {
      game: this.game,
      playerID,
      losesSeat: async (metadata: Metadata): Promise<boolean> => {
        if (seat !== null && holderIn(metadata) !== holder) {
          holder = holderIn(metadata);
          if (!(await host.isAuthentic(playerID, credentials, metadata).catch(host.report))) seat = null;
        }
        return seat !== visitor.playerID;
      },
      resync: (draft: Draft): unknown => {
        visitor.playerID = seat;
        return host.handle(draft, () => this.handlers.sync(room.id, seat, credentials));
      },
      evict: (): void => {
        room.visitors.delete(visitor);
        this.at = undefined;
        host.transport.removeClient(socket.id);
        socket.leave(room.id);
      },
    };
    this.at?.visitor.evict();
    room.visitors.add(visitor);
    this.at = { matchID: room.id, visitor };
  }
}
