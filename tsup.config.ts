import { existsSync } from 'node:fs';
import { defineConfig } from 'tsup';

const bots = 'src/bots/index.ts';

// Shared by the libraries; tsup finds it from each package's folder.
export default defineConfig({
  entry: { index: 'src/index.ts', ...(existsSync(bots) && { bots }) },
  format: ['esm', 'cjs'],
  platform: 'neutral',
  // Core is private: as a dependency it would make a lone tarball uninstallable.
  noExternal: ['@games/core'],
  // One copy of the rules for `.` and `./bots`, in CommonJS too.
  splitting: true,
  dts: true,
  clean: true,
});
