import type { Storage } from '../internals';
import type { Match, Store } from './store';

/** Any of boardgame.io's storages. They have no conditional write, so each serves one process. */
export function anyStore(db: Storage): Store {
  return {
    async read(id, whole): Promise<Match> {
      const match = await db.fetch(id, { state: true, metadata: true, log: whole, initialState: whole });
      // FlatFile would give a match's other records as the states of `<id>:log` and the like.
      return match.metadata ? match : {};
    },
    async write(id, _, { state, entries, metadata }): ReturnType<Store['write']> {
      // The state alone decides whether a move counts. A result that the metadata misses is added later.
      if (state) await db.setState(id, state, entries);
      if (metadata) await db.setMetadata(id, metadata);
      return {};
    },
  };
}
