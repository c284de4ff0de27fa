import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    setupFiles: [fileURLToPath(new URL('packages/core/src/testing/seed.ts', import.meta.url))],
    // No test is timed: this only stops one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
