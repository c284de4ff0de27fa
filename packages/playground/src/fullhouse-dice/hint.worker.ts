import type { Game } from '@games/fullhouse-dice';
import { rankMoves } from '@games/fullhouse-dice/bots';
import { answer } from '../workers/answer';

answer((game: Game) => rankMoves(game)[0]?.move);
