// Gives the built web app the settings that `blokaz serve` was started with.
import { farcasterManifest, readSiteConfig, withSettings } from '@blokaz/site';
import type { Env, SiteConfig } from '@blokaz/site';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Pages } from './pages.ts';

/** The page's entry in the service worker's list of files to keep. */
const PAGE_REVISION = /(url:"index\.html",revision:")\w+/;

/** The site that this process serves, or undefined if `SERVER_URL` shows that it is published elsewhere. */
function readOwnSite(env: Env): SiteConfig | undefined {
  if (!env.SITE_URL?.trim()) return undefined;
  // The server's own nodes may have a key in their URL, and anyone can read a page.
  const site = readSiteConfig({ ...env, RPC_URLS: '' });
  const { siteUrl, serverUrl } = site;
  return serverUrl && serverUrl !== siteUrl ? undefined : { ...site, serverUrl: siteUrl };
}

/** Throws if a setting is wrong. Returns undefined if there is no site to serve. */
export function publish(env: Env, dist: URL): Omit<Pages, 'blokaz'> | undefined {
  const site = readOwnSite(env);
  if (!site) return undefined;
  const root = new URL('web/', dist);
  if (!existsSync(root)) throw new Error('The site is not built. Run `npm run build`.');
  const scripts = readdirSync(new URL('assets', root));
  if (site.walletConnectId && !scripts.some((name) => name.startsWith('walletConnect')))
    throw new Error('This build has no WalletConnect. Build it with WALLETCONNECT_PROJECT_ID set.');

  const read = (name: string): string => readFileSync(new URL(name, root), 'utf8');
  const page = withSettings(read('index.html'), site);
  // A browser keeps the page for offline play until its revision changes, so new settings must change that.
  const revision = createHash('sha256').update(page).digest('hex');
  const files = {
    '/sw.js': {
      type: 'text/javascript',
      text: read('sw.js').replace(PAGE_REVISION, (_entry, start: string) => start + revision),
    },
    '/.well-known/farcaster.json': {
      type: 'application/json',
      text: JSON.stringify(farcasterManifest(site)),
    },
  };
  return { dist, root, siteUrl: site.siteUrl, page, files };
}
