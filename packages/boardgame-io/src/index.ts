export { guard } from './guard/guard';
export type { Result } from './result';
export type { View } from './table';
export { type Settings, toBoardgame } from './to-boardgame';
