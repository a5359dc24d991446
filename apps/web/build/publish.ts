import { INK } from '@blokaz/look';
import { farcasterManifest, HOME, loadSettings, readSiteConfig, withSettings } from '@blokaz/site';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import type { ManifestOptions } from 'vite-plugin-pwa';

export const WEB_MANIFEST: Partial<ManifestOptions> = {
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
};

/** Writes the site's settings into the build. The local build has none. */
export function publish(isLocal: boolean): Plugin {
  loadSettings(fileURLToPath(new URL('../../..', import.meta.url)));
  const site = readSiteConfig(isLocal ? {} : process.env);
  return {
    name: 'blokaz:publish',
    config: () => ({
      envDir: false,
      build: {
        rolldownOptions: {
          external: site.walletConnectId ? [] : ['@walletconnect/ethereum-provider'],
        },
      },
      define: { __HAS_WALLETCONNECT__: String(site.walletConnectId !== null) },
    }),
    transformIndexHtml: (page, { server }) => withSettings(page, site, Boolean(server)),
    generateBundle() {
      this.emitFile({
        type: 'asset',
        fileName: '.well-known/farcaster.json',
        source: JSON.stringify(farcasterManifest(site), null, 2),
      });
    },
  };
}
