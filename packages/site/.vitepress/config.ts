import { slug } from 'github-slugger';
import { defineConfig } from 'vitepress';
import { viteNotices } from '../../../notices';
import manifest from '../../../package.json';
import { linkOnSite } from '../src/pages';
import { SIDEBAR } from '../src/sidebar';

const base = process.env.SITE_BASE ?? '/';

export default defineConfig({
  title: '@games',
  description: manifest.description,
  base,
  head: [['link', { rel: 'icon', href: `${base}play/icon.svg` }]],
  srcDir: '.pages',
  outDir: 'dist',
  cacheDir: 'node_modules/.cache',
  // The build checks the finished pages, headings too.
  ignoreDeadLinks: true,
  metaChunk: true,
  markdown: {
    // As on GitHub: the same addresses for headings, and braces are only text.
    anchor: { slugify: slug },
    attrs: { disable: true },
    config(md) {
      const normalize = md.normalizeLink;
      md.normalizeLink = (link) => normalize(link.includes(':') ? link : linkOnSite(link));
      const render = md.render.bind(md);
      md.render = (text, env) => render(text, env).replaceAll('{{', '{&#123;');
    },
  },
  themeConfig: {
    nav: [
      { text: 'Manual', link: '/' },
      { text: 'API', link: '/api/' },
      // With a target, the browser follows the link itself, and VitePress's router does not.
      { text: 'Playground', link: '/play/', target: '_self' },
      {
        text: 'Licences',
        items: [
          { text: 'Ours', link: '/licence' },
          // VitePress adds the base only to the addresses of pages.
          { text: 'In this site', link: `${base}notices.txt`, target: '_self' },
          { text: 'In the playground', link: `${base}play/notices.txt`, target: '_self' },
        ],
      },
    ],
    sidebar: SIDEBAR,
    outline: [2, 3],
    search: { provider: 'local' },
  },
  vite: { plugins: [viteNotices()], build: { chunkSizeWarningLimit: 2000 } },
});
