// Mutation testing of each library's rules, or of those named in the arguments.
import { createRequire } from 'node:module';
import { Stryker } from '@stryker-mutator/core';
import { LIBRARIES, ROOT } from './workspace';

const LEAST_KILLED = 95;
const named = process.argv.slice(2);
process.chdir(ROOT);

for (const library of named.length ? named : ['core', ...LIBRARIES]) {
  const source = `packages/${library}/src`;
  await new Stryker({
    plugins: [createRequire(import.meta.url).resolve('@stryker-mutator/vitest-runner')],
    testRunner: 'vitest',
    mutate: [`${source}/**/*.ts`, `!${source}/**/*.{test,model}.ts`, `!${source}/{bots,testing}/**`],
    // The rules must be pinned down by their own tests, with no help from the bots' or the fuzzers.
    ignorePatterns: [
      '/packages/*',
      `!/packages/{core,${library}}`,
      'bots',
      'fuzz.test.ts',
      'dist',
      '.turbo',
      'docs',
    ],
    reporters: ['clear-text', 'html', 'json', 'progress-append-only'],
    clearTextReporter: { reportTests: false, logTests: false },
    htmlReporter: { fileName: `reports/mutants/${library}.html` },
    jsonReporter: { fileName: `reports/mutants/${library}.json` },
    thresholds: { high: LEAST_KILLED, low: LEAST_KILLED, break: LEAST_KILLED },
    // A slow machine must not pass for a killed mutant.
    timeoutMS: 15_000,
  }).runMutationTest();
}
