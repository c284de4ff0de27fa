import type { Game } from '@games/pick15';
import { createBot, type Level } from '@games/pick15/bots';
import { answer } from '../workers/answer';

answer(({ game, level }: { game: Game; level: Level }) => createBot(level)(game));
