import { restore } from '@games/fullhouse-dice';
import { defineSave, oneOf } from '../saves/save';
import { dayOf } from '../ui/days';
import { type Deal, newDeal, rolled } from './deal';

export const MODES = ['casual', 'daily'] as const;

interface Deals {
  mode: (typeof MODES)[number];
  casual: Deal;
  daily: Deal;
  hints: boolean;
  /** The game that hints were asked for: `casual`, or a day. They would cost any other day its unaided try. */
  hintsFor: string;
}

function checkDeal(stored: unknown): Deal {
  const { seed, game, aids } = stored as Deal;
  oneOf(typeof seed, ['string']);
  return { ...rolled({ seed, game: restore(game) }), aids: aids?.map(String) };
}

export const useDiceSave = defineSave<Deals>(
  'fullhouse-dice',
  () => ({ mode: 'casual', casual: newDeal(), daily: newDeal(dayOf()), hints: false, hintsFor: 'casual' }),
  ({ mode, casual, daily, hints, hintsFor }) => ({
    mode: oneOf(mode, MODES),
    casual: checkDeal(casual),
    daily: checkDeal(daily),
    hints: oneOf(hints, [true, false]),
    // Releases before 3 stored none.
    hintsFor: `${hintsFor ?? (mode === 'daily' ? (daily as Deal).seed : mode)}`,
  }),
);
