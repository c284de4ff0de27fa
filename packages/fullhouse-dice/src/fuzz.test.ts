import { anyGame, fuzzRestore } from '@games/core/testing';
import * as dice from './index';

fuzzRestore(dice, anyGame(dice, [{ size: 3 }, { size: 5 }]));
