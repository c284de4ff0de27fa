import { anyGame, fuzzRestore } from '@games/core/testing';
import * as pick15 from './index';

fuzzRestore(
  pick15,
  anyGame(
    pick15,
    pick15.VARIANTS.map((variant) => ({ variant })),
  ),
);
