export { type Bot, type BotOptions, createBot, LEVELS, type Level } from './bot';
export { type RankedMove, type RankOptions, rankMoves } from './rank';
export { type ReviewedMove, review } from './review';
