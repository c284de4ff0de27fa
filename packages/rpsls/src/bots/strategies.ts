import { draw, pickOne, type Random } from '@games/core';
import { outcome } from '../beats';
import { type Variant, type Weapon, weaponsOf } from '../weapons';
import { Forecast, sum } from './forecast';
import { ringOf } from './ring';

/** A way to play one match. It is told of finished rounds only, so it cannot see a secret. */
export interface Strategy {
  learn(own: Weapon, opponent: Weapon): void;
  choose(random: Random): Weapon;
}

export function uniform(variant: Variant): Strategy {
  return { learn: () => {}, choose: (random) => pickOne(weaponsOf(variant), random) };
}

const NET_WINS = { win: 1, draw: 0, loss: -1 };

/**
 * Credit is the net wins that the best replies would have had, kept from 0 to `MOST_CREDIT`. They are
 * played with the chance `credit / FULL_TRUST`. An opponent then gains only by winning at a higher
 * credit than they lose at, which is worth at most `1 / (2 * FULL_TRUST)` a round in the long run.
 */
const FULL_TRUST = 12;
/** Room above full trust, so that a run of bad luck does not stop a winning forecast. */
const MOST_CREDIT = 24;
/** The default match is too short to earn trust in. An opponent who reads the bot gains about six wins by it. */
const FIRST_CREDIT = FULL_TRUST;

/** Replies whose worth differs by no more than rounding are equally good. */
const ROUNDING = 1e-9;

export function adaptive(variant: Variant): Strategy {
  const ring = ringOf(variant);
  const forecast = new Forecast(ring.length);
  const payoffs = ring.map((own) => ring.map((opponent) => NET_WINS[outcome(own, opponent)]));
  let replies = ring;
  let credit = FIRST_CREDIT;

  function bestReplies(): Weapon[] {
    const worth = payoffs.map((row) =>
      sum(row.map((net, place) => net * (forecast.chances[place] as number))),
    );
    const best = Math.max(...worth);
    return ring.filter((_, place) => (worth[place] as number) > best - ROUNDING);
  }

  return {
    learn(own, opponent): void {
      // The forecast is judged by its own replies: `own` may have been a random or someone else's choice.
      const net = sum(replies.map((reply) => NET_WINS[outcome(reply, opponent)])) / replies.length;
      credit = Math.min(Math.max(credit + net, 0), MOST_CREDIT);
      forecast.learn({ opponent: ring.indexOf(opponent), bot: ring.indexOf(own) });
      replies = bestReplies();
    },
    choose: (random) => pickOne(draw(random) < credit / FULL_TRUST ? replies : ring, random),
  };
}
