import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { tsImport } from 'tsx/esm/api';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { brotli } from './build/brotli.ts';
import { trim } from './build/trim.ts';

// Vite leaves a config's packages to Node, which cannot load the workspace's: they are TypeScript.
const { publish, WEB_MANIFEST }: typeof import('./build/publish.ts') = await tsImport(
  './build/publish.ts',
  import.meta.url,
);

const { words }: typeof import('./build/words.ts') = await tsImport(
  './build/words.ts',
  import.meta.url,
);

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const CHAIN = /viem|tanstack|packages\/sdk|src\/chain\/(reading|names|wallets|sending)\//;
/** Many screens share these, but starting a ranked game needs none of them. */
const LATER = [
  // Signing, which brings the whole curve.
  /\/(sign(Plainly|In|Permit|First)|send\/consent|(parse|serialize)Signature)\.[jt]s$/,
  /\/\w*[tT]ypedData\w*\.js$/,
  // Reading logs.
  /\/(\w+Logs?|getContractEvents|encodeEvent\w+)\.js$/,
  /\/(mutationObserver|useMutation)\.js$/,
  /\/(fuelAbis|(fuel|seats)\/\w+)\.ts$/,
];

/** The mode `localnet` builds for the local chain, with its wallet. Any other builds the public site. */
export default defineConfig(({ mode }) => {
  const isLocal = mode === 'localnet';
  return {
    root: here('.'),
    resolve: { tsconfigPaths: true, alias: { '@solana/web3.js': here('build/solana.ts') } },
    worker: { format: 'es' },
    build: {
      outDir: here(isLocal ? '../../dist/site' : 'dist'),
      emptyOutDir: true,
      manifest: true,
      cssCodeSplit: false,
      // Listing every chunk's imports would cost the first screen a kilobyte, so only the large one is named.
      modulePreload: {
        polyfill: false,
        resolveDependencies: (_file, imports) => imports.filter((name) => name.includes('/chain-')),
      },
      rolldownOptions: {
        // Never loaded: a part of viem that is shaken out names the first, and the second is WalletConnect's own dialog.
        external: ['node:worker_threads', '@reown/appkit/core'],
        // A few files compress and load better than the hundred that would be split off by default.
        output: {
          // The offline cache leaves WalletConnect out by this name.
          chunkFileNames: ({ moduleIds }) =>
            `assets/${moduleIds.some((id) => id.includes('@walletconnect')) ? 'walletConnect' : '[name]'}-[hash].js`,
          codeSplitting: {
            groups: [
              { name: 'main', tags: ['$initial'] },
              // Progress reads these after every load, and must not bring the chain's code with them.
              { name: 'accounts', test: /\/(wallets\/guests|savedSessions)\.ts$/ },
              // Nor must the screens that need no chain, which share these with it.
              {
                name: 'widgets',
                test: /\/platform\/(.*\/)?(rich|money|Sheet|useNow|OutsideLink)\.tsx?$/,
              },
              {
                name: 'chain',
                test: (id) => CHAIN.test(id) && !LATER.some((later) => later.test(id)),
                minShareCount: 9,
              },
              // What ranked games and the watchers behind every screen need would be twenty tiny files.
              {
                name: 'affairs',
                test: /\/(useAffairs|useGuestsOwed|useGuest|runs\/driver|getGame|getLeaderboard|ownBest|getWeeklyBest|isBanned|getCurrentEpoch|useSponsor|useRevealFleets|useProposals|routes\/timelock|pushOwner|duels\/words)\.ts$/,
              },
              { name: 'signer', test: /\/(wallets\/signer\.ts|hashTypedData\.js)$/ },
              // These too are smaller together than apart.
              {
                name: 'icons',
                test: /\/(graduation-cap|share-2)\.m?js$|\/Undealt\.tsx$/,
                includeDependenciesRecursively: false,
              },
              {
                name: 'ranked',
                test: /\/ranked\/(deliver|commit|SubmitButton|StartScreen)\.tsx?$/,
                includeDependenciesRecursively: false,
              },
            ],
          },
        },
        // The Farcaster SDK would bring all its schemas along, and zod with them.
        treeshake: { moduleSideEffects: [{ test: /miniapp-core|\/zod\//, sideEffects: false }] },
      },
    },
    plugins: [
      words(isLocal),
      react(),
      trim,
      tailwindcss(),
      publish(isLocal),
      brotli,
      VitePWA({
        injectRegister: false,
        registerType: 'prompt',
        manifest: WEB_MANIFEST,
        workbox: {
          globPatterns: ['**/*.{js,css,html,svg,woff2}'],
          globIgnores: ['**/AdminScreen-*', '**/walletConnect*', '**/baloo-*'],
          // Another language's words and font are kept once they have been asked for.
          runtimeCaching: [
            {
              urlPattern: /\/assets\/(words|baloo)-/,
              handler: 'CacheFirst',
              options: { cacheName: 'languages', expiration: { maxEntries: 8 } },
            },
          ],
          importScripts: ['push.js'],
          navigateFallbackDenylist: [/^\/(api|i|host|\.well-known)\//, /\.(png|json)$/],
        },
      }),
    ],
  };
});
