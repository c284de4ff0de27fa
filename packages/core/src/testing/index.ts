export * from './fuzz';
export * from './laws';
export * from './library-laws';
export * from './playing';
export * from './refusals';
