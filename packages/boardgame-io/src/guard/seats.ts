// What it means to hold a seat through the lobby.
import { vacate } from '../table';
import type { Draft } from './draft';
import { refuse } from './sentences';
import type { Match } from './store/store';

/** In a lobby's match, a seat that nobody holds cannot move. boardgame.io lets it until someone has joined. */
export function checkHeld({ state, metadata }: Match, playerID: string): void {
  const isLobbys = state?.G.lobby || !metadata?.unlisted;
  if (isLobbys && !metadata?.players[Number(playerID)]?.name) {
    refuse('empty-seat', { given: playerID }, { path: ['playerID'] });
  }
}

/** Before someone joins, hides what those who left had chosen. */
export function clearEmptySeats(draft: Draft): void {
  const { state, metadata } = draft.match;
  if (!state || !metadata) return;
  const empty = Object.values(metadata.players).flatMap(({ id, name }) => (name ? [] : `${id}`));
  const G = vacate(state.G, empty);
  // Storage may ignore a state whose ID has not gone up.
  if (G !== state.G) draft.edit({ state: { ...state, G, _stateID: state._stateID + 1 } });
}
