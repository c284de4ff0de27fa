import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';

// What few users need has an entry of its own.
const extras = ['bots', 'league'].map((name) => [name, `src/${name}/index.ts`] as const);

/** pure-rand's licence goes wherever its generator is bundled. */
async function addLicence(): Promise<void> {
  const scripts = readdirSync('dist').filter((file) => file.endsWith('.js'));
  if (scripts.some((file) => /xoroshiro/i.test(readFileSync(`dist/${file}`, 'utf8')))) {
    // Under a name with LICENSE in it, pnpm would take it for the package's own and leave ours out.
    copyFileSync('../core/node_modules/pure-rand/LICENSE', 'dist/pure-rand.txt');
  }
}

// Shared by the libraries; tsup finds it from each package's folder.
export default defineConfig({
  entry: { index: 'src/index.ts', ...Object.fromEntries(extras.filter(([, file]) => existsSync(file))) },
  format: ['esm', 'cjs'],
  platform: 'neutral',
  // Core is private, so a lone tarball could not install it. Metro cannot resolve pure-rand's subpaths.
  noExternal: ['@games/core', 'pure-rand'],
  // One copy of the rules for all entries, in CommonJS too.
  splitting: true,
  dts: true,
  clean: true,
  onSuccess: addLicence,
});
