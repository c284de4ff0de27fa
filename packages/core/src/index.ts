export * from './errors';
export * from './input';
export * from './log';
export * from './random';
export type * from './rules';
export * from './save';
