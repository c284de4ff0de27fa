export { type Bot, type BotOptions, createBot, LEVELS, type Level } from './bot';
