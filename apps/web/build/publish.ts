import { INK } from '@blokaz/look';
import { HOME, loadEnvFile, readSiteConfig, withTags } from '@blokaz/site';
import { fileURLToPath } from 'node:url';
import type { HtmlTagDescriptor, Plugin } from 'vite';
import type { ManifestOptions } from 'vite-plugin-pwa';
import { farcasterManifest } from './manifest.ts';

/**
 * The policy in `vercel.json` cannot depend on a setting, so it allows WalletConnect's relay. A browser
 * obeys both policies, so this one takes that back on a site that has no WalletConnect.
 */
const NO_SOCKETS: HtmlTagDescriptor = {
  tag: 'meta',
  attrs: {
    'http-equiv': 'Content-Security-Policy',
    content: "connect-src 'self' https: http://localhost:* http://127.0.0.1:*; frame-src 'self'",
  },
};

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
  loadEnvFile(fileURLToPath(new URL('../../../.env', import.meta.url)));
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
      define: {
        __WALLETCONNECT_ID__: JSON.stringify(site.walletConnectId),
        __OPERATOR__: JSON.stringify(site.operator),
        __NETWORK__: JSON.stringify(site.network && { ...site.network, serverUrl: site.serverUrl }),
      },
    }),
    transformIndexHtml: (page, { server }) => ({
      html: withTags(page, site.siteUrl, HOME),
      // Vite's own dev server needs its socket.
      tags: site.walletConnectId || server ? [] : [NO_SOCKETS],
    }),
    generateBundle() {
      this.emitFile({
        type: 'asset',
        fileName: '.well-known/farcaster.json',
        source: JSON.stringify(farcasterManifest(site), null, 2),
      });
    },
  };
}
