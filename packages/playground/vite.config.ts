import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: './',
});
