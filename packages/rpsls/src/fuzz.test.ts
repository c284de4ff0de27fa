import { anyGame, fuzz, fuzzRestore, mutated, unlessRefused } from '@games/core/testing';
import fc from 'fast-check';
import { expect } from 'vitest';
import * as rpsls from './index';

fuzzRestore(rpsls, anyGame(rpsls, [{}, { variant: 'classic', firstTo: 2 }]));

const SPELLINGS = {
  rock: /:?r(o(ck?)?)?:?|✊|👊|🪨/iu,
  paper: /:?p(a(p(er?)?)?)?:?|✋|🤚|🖐|📄/iu,
  scissors: /:?sc(i(s(s(o(rs?)?)?)?)?)?:?|✌|✂/iu,
  lizard: /:?l(i(z(a(rd?)?)?)?)?:?|🦎/iu,
  spock: /:?sp(o(ck?)?)?:?|🖖/iu,
};
const words = [...rpsls.WEAPONS, 'ROCK', ...'✊🪨✋📄✌✂🦎🖖'];

fuzz(
  'parseWeapon',
  mutated(fc.constantFrom(...words), [...words, '', ':', ' ', '\n', '\ufe0f', '🏽', '\u200d']),
  (text) => {
    const weapon = unlessRefused(() => rpsls.parseWeapon(text));
    if (!weapon) return;
    const bare = text.replace(/[🏻-🏿\p{Variation_Selector}]/gu, '');
    expect(bare.replace(SPELLINGS[weapon], '').trim()).toBe('');
  },
);
