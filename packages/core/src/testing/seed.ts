import fc from 'fast-check';

// The same cases on every run, unless a longer or different search is asked for.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 15), numRuns: Number(process.env.FC_RUNS ?? 100) });
