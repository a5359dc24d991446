// The built page is the same for every deployment. Its settings are written into it afterwards: by the build for
// Vercel, and by `blokaz serve` as it starts.
import type { SiteConfig } from './config.ts';
import { HOME, withTags } from './tags.ts';

/** What the app reads from its page. */
export type PageSettings = Pick<
  SiteConfig,
  'serverUrl' | 'network' | 'operator' | 'walletConnectId' | 'noPaidContests'
>;

const MARKED = /<!--settings-->.*<!--\/settings-->/s;
const OPENING = '<script type="application/json" id="blokazSettings">';

/**
 * The policy in `vercel.json` cannot depend on a setting, so it allows WalletConnect's relay. A browser
 * obeys both policies, so this one takes that back on a site that has no WalletConnect.
 */
const NO_SOCKETS = `<meta http-equiv="Content-Security-Policy" content="connect-src 'self' https: http://localhost:* http://127.0.0.1:*; frame-src 'self'" />`;

/** @param needsSocket For Vite's own dev server. */
export function withSettings(page: string, site: SiteConfig, needsSocket = false): string {
  const { serverUrl, network, operator, walletConnectId, noPaidContests } = site;
  const settings: PageSettings = { serverUrl, network, operator, walletConnectId, noPaidContests };
  const json = JSON.stringify(settings).replaceAll('<', '\\u003c');
  const policy = walletConnectId || needsSocket ? '' : NO_SOCKETS;
  return withTags(page, site.siteUrl, HOME).replace(
    MARKED,
    () => `<!--settings-->${policy}${OPENING}${json}</script><!--/settings-->`,
  );
}

/** The settings in a published page, or undefined if it is not one of ours. */
export function settingsIn(page: string): PageSettings | undefined {
  const json = page.split(OPENING)[1]?.split('</script>')[0];
  return json && JSON.parse(json);
}
