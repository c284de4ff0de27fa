import { Draft } from './draft';
import type { Metadata } from './internals';
import { newQueue } from './queue';
import type { Match, Store } from './store/store';

/** Each failure means that another process got a write in, so only a flood there reaches this. */
const MAX_ATTEMPTS = 10;

/** A socket that has opened a match. */
export interface Visitor {
  readonly game: string;
  readonly playerID: unknown;
  /** Whether its seat has since gone to someone else. If so, `resync` makes it a spectator. */
  losesSeat(metadata: Metadata): Promise<boolean>;
  /** Sends it the whole match. */
  resync(draft: Draft): unknown;
  evict(): void;
}

/** What a job needs of the match. */
export interface Need {
  /** Its log and its opening state too. */
  readonly whole?: boolean;
  /** For a move: the ID of the state that its player saw. */
  readonly seen?: number;
}

/** A match that someone is at, or that work is being done on. */
export class Room {
  readonly queue = newQueue();
  readonly visitors = new Set<Visitor>();
  /** The draft that boardgame.io is working on. */
  draft: Draft | undefined;
  /** The match as the visitors know it. */
  known: Match = {};

  constructor(
    readonly id: string,
    private readonly store: Store,
  ) {}

  /**
   * Does a job on a draft of the match, stores what it changed, and only then tells the visitors. If another
   * process wrote the match meanwhile, the job is done again on what is there now. Call it in the room's turn.
   */
  async work<Result>(
    job: (draft: Draft) => Result,
    { whole = false, seen }: Need = {},
  ): Promise<Awaited<Result>> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      // A move made on the state that we know needs no read, if the store will refuse it should we be wrong.
      const isKnown = attempt === 0 && this.known.version && this.known.state?._stateID === seen;
      const match = isKnown ? this.known : await this.store.read(this.id, whole);
      await this.catchUp(match);
      const draft = new Draft(match);
      const result = await this.drafting(draft, job);
      if (Object.keys(draft.change).length > 0) {
        const written = await this.store.write(this.id, match, draft.change);
        if (!written) continue;
        this.known = { ...draft.match, ...written };
      }
      for (const tell of draft.news) tell();
      return result;
    }
    throw new Error(`A match was written elsewhere ${MAX_ATTEMPTS} times while a message waited`);
  }

  /** Whether a player who could move it on is not at this process. */
  lacksPlayer(): boolean {
    const { state } = this.known;
    const present = [...this.visitors].map(({ playerID }) => `${playerID}`);
    return !!state && !state.ctx.gameover && state.ctx.playOrder.some((id) => !present.includes(id));
  }

  private async drafting<Result>(draft: Draft, job: (draft: Draft) => Result): Promise<Awaited<Result>> {
    this.draft = draft;
    try {
      return await job(draft);
    } finally {
      this.draft = undefined;
    }
  }

  /** Tells the visitors what the lobby or another process has done. */
  private async catchUp(match: Match): Promise<void> {
    const { state, metadata } = match;
    const movedOn = state?._stateID !== this.known.state?._stateID;
    for (const visitor of this.visitors) {
      // The match has been wiped, and its ID may have gone to another game.
      if (!state || visitor.game !== metadata?.gameName) visitor.evict();
      else if ((await visitor.losesSeat(metadata)) || movedOn) await this.resync(visitor, match);
    }
    this.known = match;
  }

  private async resync(visitor: Visitor, match: Match): Promise<void> {
    const { log, initialState } = await this.store.read(this.id, true);
    await this.drafting(new Draft({ ...match, log, initialState }), visitor.resync);
  }
}
