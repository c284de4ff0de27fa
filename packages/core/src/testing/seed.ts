import fc from 'fast-check';

// The same cases on every run, unless a longer or different search is asked for.
fc.configureGlobal({
  seed: Number(process.env.FC_SEED ?? 15),
  numRuns: Number(process.env.FC_RUNS ?? 100),
  // Nobody reads the counterexample that kills a mutant, so it is not shrunk.
  endOnFailure: 'STRYKER_MUTATOR_WORKER' in process.env,
});
