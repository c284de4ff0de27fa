export { deepFreeze } from '../log';
export * from './fuzz';
export * from './laws';
export * from './playing';
export * from './refusals';
