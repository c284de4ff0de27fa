import {
  addPlayer,
  legalRolls,
  playFor,
  removePlayer,
  renamePlayer,
  seatUp,
  setFrame,
  setHandicap,
  setRolls,
  status,
} from '@games/bowling';
import fc from 'fast-check';
import { h, render } from 'preact';
import { act } from 'preact/test-utils';
import { afterAll, expect, test, vi } from 'vitest';
import finished from './released-saves-2.0.json';
import midgame from './released-saves-2.0-midgame.json';

const HOUR_MS = 3_600_000;
const SAVES = { none: {}, finished, midgame };

/** The score-keeper as a page load leaves it, on a page that draws nothing. */
async function load() {
  vi.resetModules();
  const { useKeeper } = await import('../src/bowling/use-keeper');
  const page = { root: {}, keeper: undefined };
  function Page() {
    page.keeper = useKeeper();
    return null;
  }
  act(() => render(h(Page, {}), page.root));
  return page;
}

function bowl(game, pins) {
  const seat = seatUp(game);
  if (seat === null) return game;
  const counts = legalRolls(status(game).players[seat]).filter(Number.isInteger);
  return playFor(game, seat, counts[pins % counts.length]);
}

const seatIn = (game, n) => n % status(game).players.length;
const frameIn = (game, n) => Array(status(game).variant === 'duckpin' ? 3 : 2).fill(n % 4);
const wholeGame = (game, n) => Array(10).fill(frameIn(game, n)).flat();
const onSheet = (keeper) => keeper.opened ?? keeper.lane;

/** Each is given the keeper and any number. */
const setUp = (edit) => (keeper, n) => {
  const { toSetUp, setUp } = onSheet(keeper);
  setUp(edit(toSetUp, seatIn(toSetUp, n), n));
};
const change = (edit) => (keeper, n) => {
  const { game, change } = onSheet(keeper);
  change(edit(game, seatIn(game, n), n));
};

const SETTING_UP = {
  rename: setUp((game, seat, n) => renamePlayer(game, seat, `Name ${n}`)),
  handicap: setUp(setHandicap),
  add: setUp((game, _, n) => addPlayer(game, `Guest ${n}`)),
  remove: setUp((game, seat) => (status(game).players.length > 1 ? removePlayer(game, seat) : game)),
  paste: setUp((game, player, n) => setRolls(game, { player, rolls: wholeGame(game, n) })),
  pasteAll: setUp((game, _, n) =>
    status(game).players.reduce(
      (next, _, player) => setRolls(next, { player, rolls: wholeGame(game, n) }),
      game,
    ),
  ),
  ball: change((game, _, n) => bowl(game, n)),
};
const CORRECTING = {
  frame: change((game, player, n) => setFrame(game, { player, frame: 1, rolls: frameIn(game, n) })),
  undo: (keeper) => onSheet(keeper).undo?.(),
  removeGame: (keeper) => keeper.opened?.setLines([]),
};
const MOVING_ON = {
  newGame: (keeper, n) => keeper.start(n % 4 ? 'ten-pin' : 'no-tap'),
  open: ({ open, season }, n) => open(season.at(-1 - (n % season.length))?.id),
  done: ({ open }) => open(),
  hours: (_, n) => vi.setSystemTime(Date.now() + (n % 12) * HOUR_MS),
  week: () => vi.setSystemTime(Date.now() + 7 * 24 * HOUR_MS),
  reload: () => {},
};
const ACTIONS = { ...SETTING_UP, ...CORRECTING, ...MOVING_ON };

const gamesIn = ({ season }) =>
  Object.fromEntries(season.map(({ id }) => [id, season.filter((line) => line.id === id)]));

afterAll(() => vi.useRealTimers());

test('over any run of actions and days, a filed game changes only while it is opened', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  vi.stubGlobal('document', {});
  vi.stubGlobal('addEventListener', () => {});
  const run = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS), 'undo', 'undo'), fc.nat(99)), {
    maxLength: 40,
    size: 'max',
  });

  const property = fc.asyncProperty(fc.constantFrom(...Object.keys(SAVES)), run, async (saves, actions) => {
    const stored = new Map(Object.entries(SAVES[saves]));
    vi.stubGlobal('localStorage', {
      getItem: (key) => stored.get(key) ?? null,
      setItem: stored.set.bind(stored),
    });
    vi.clearAllTimers();
    vi.setSystemTime(new Date(2027, 0, 14, 22));
    const laneId = () => JSON.parse(stored.get('games/bowling/1')).state.id;
    let page = await load();
    // Every game that has left the lane, as it should now be. A removed one is undefined.
    const filed = {};

    for (const [name, n] of actions) {
      const { opened, lane } = page.keeper;
      const [before, wasOnLane] = [gamesIn(page.keeper), laneId()];
      act(() => void ACTIONS[name](page.keeper, n));
      act(() => void vi.advanceTimersByTime(1000));
      if (name === 'reload') {
        render(null, page.root);
        page = await load();
      }
      const after = gamesIn(page.keeper);

      for (const id in before) if (id !== wasOnLane && !(id in filed)) filed[id] = before[id];
      const isEdit = !(name in MOVING_ON);
      if (opened && isEdit) filed[opened.id] = after[opened.id];
      for (const id in filed) expect(after[id]).toEqual(filed[id]);

      // The lane's own game can be corrected, and edited until it is over.
      const isLaneEdit = !opened && isEdit && (name in CORRECTING || !status(lane.game).over);
      if (wasOnLane in before && !isLaneEdit) expect(after[wasOnLane]).toEqual(before[wasOnLane]);
      if (name === 'week') {
        const fresh = status(lane.game).players.map(({ name, handicap }) => ({ name, handicap, rolls: [] }));
        expect(status(onSheet(page.keeper).game).players).toMatchObject(fresh);
      }
    }
    render(null, page.root);
  });
  await fc.assert(property);
});
