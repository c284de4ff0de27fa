import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteNotices } from '../../notices.ts';

// Without this the browser first paints an empty page, in the wrong theme. The attribute cannot go
// in index.html, whose script tag Vite replaces.
const paintOnce: Plugin = {
  name: 'paint-once',
  transformIndexHtml: (html) => html.replace('<script type="module"', '$& blocking="render"'),
};

// The home page links to a page of the manual. `npm run play` serves no manual, so it gives that page's source.
const installing: Plugin = {
  name: 'installing',
  configurePreviewServer({ middlewares }): void {
    middlewares.use('/docs/installing.html', (_, response, next) => {
      readFile(new URL('../../docs/installing.md', import.meta.url)).then(
        (text) => response.setHeader('Content-Type', 'text/plain; charset=utf-8').end(text),
        next,
      );
    });
  },
};

const offline = VitePWA({
  // `UpdateButton` registers the service worker.
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: '@games',
    short_name: '@games',
    theme_color: '#f5eee0',
    background_color: '#f5eee0',
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  },
  workbox: {
    // All of the build: the parts that are fetched on demand are needed offline too.
    globPatterns: ['**/*.{html,css,js,svg,png,txt}'],
    // The page of a first visit is served from the cache as soon as that is full.
    clientsClaim: true,
    // Routes are fragments, so any other address is a real file.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
  },
});

// Workbox bundles these into the service worker by itself.
const fromWorkbox = createRequire(createRequire(import.meta.url).resolve('workbox-build'));
const workbox = ['core', 'precaching', 'routing', 'strategies'].map((name) =>
  fromWorkbox.resolve(`workbox-${name}`),
);

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: './',
  plugins: [viteNotices(workbox), paintOnce, installing, offline],
});
