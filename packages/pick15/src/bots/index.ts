export { type Analysis, analyze } from './analyze';
export { type Bot, type BotOptions, createBot, LEVELS, type Level } from './bot';
export { type ReviewedMove, review } from './review';
