import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { defineConfig, loadEnv, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { HOME, withTags } from '../cards/src/tags.ts';
import { readSiteConfig, type SiteConfig } from './build/config.ts';
import { farcasterManifest } from './build/manifest.ts';
import { INK } from '@blokaz/look';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

function publish(site: SiteConfig): Plugin {
  return {
    name: 'blokaz:publish',
    transformIndexHtml: (page) => withTags(page, site.siteUrl, HOME),
    generateBundle() {
      this.emitFile({
        type: 'asset',
        fileName: '.well-known/farcaster.json',
        source: JSON.stringify(farcasterManifest(site), null, 2),
      });
    },
  };
}

/** The mode `localnet` builds for the local chain, with its wallet. Any other builds the public site. */
export default defineConfig(({ mode }) => {
  const isLocal = mode === 'localnet';
  const site = readSiteConfig(isLocal ? {} : loadEnv(mode, here('../..'), ''));
  return {
    root: here('.'),
    define: { __NETWORK__: JSON.stringify(site.network) },
    resolve: { tsconfigPaths: true, alias: { '@solana/web3.js': here('build/solana.ts') } },
    build: {
      outDir: here(isLocal ? '../../dist/site' : 'dist'),
      emptyOutDir: true,
      manifest: true,
      // Listing every chunk's imports would cost the first screen a kilobyte, so only the large one is named.
      modulePreload: {
        polyfill: false,
        resolveDependencies: (_file, imports) => imports.filter((name) => name.includes('/chain-')),
      },
      rolldownOptions: {
        // Named by a part of viem that is shaken out.
        external: ['node:worker_threads'],
        // A few files compress and load better than the hundred that would be split off by default.
        output: {
          codeSplitting: {
            groups: [
              { name: 'main', tags: ['$initial'] },
              {
                name: 'chain',
                test: /viem|tanstack|packages\/sdk|src\/(network|player|sending)\//,
                minShareCount: 10,
              },
            ],
          },
        },
        // The Farcaster SDK would bring all its schemas along, and zod with them.
        treeshake: { moduleSideEffects: [{ test: /miniapp-core|\/zod\//, sideEffects: false }] },
      },
    },
    plugins: [
      react(),
      tailwindcss(),
      publish(site),
      VitePWA({
        injectRegister: false,
        registerType: 'prompt',
        manifest: {
          name: 'Blokaz',
          short_name: 'Blokaz',
          description: HOME.description,
          theme_color: INK,
          background_color: INK,
          icons: [
            { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
            { src: '/icon-512.png', sizes: '512x512', type: 'image/png' },
            { src: '/icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
          ],
        },
        workbox: {
          globPatterns: ['**/*.{js,css,html,svg,woff2}'],
          navigateFallbackDenylist: [/^\/(api|i|host|\.well-known)\//, /\.(png|json)$/],
        },
      }),
    ],
  };
});
