import type { PageSettings } from '@blokaz/site';

declare const __HAS_WALLETCONNECT__: boolean;
/** The element of the page that has this id. */
declare const blokazSettings: HTMLScriptElement;

const site: PageSettings = JSON.parse(blokazSettings.text);

/** The build that `npm start` serves. Code behind this flag is left out of every other build. */
export const IS_LOCAL = import.meta.env.MODE === 'localnet';

/** The public network that this site is for, if any. */
export const PUBLIC_NETWORK = site.network;

/** Where the server is, if there is one. The local chain may be served without its own. */
export const SERVER_URL = IS_LOCAL
  ? location.origin
  : (PUBLIC_NETWORK && site.serverUrl) || undefined;

/** Who runs this site, if its settings name them. */
export const OPERATOR = site.operator;

/** The operator's WalletConnect project, if they have one. A build that was given none has none of its code. */
export const WALLETCONNECT_ID = __HAS_WALLETCONNECT__ ? site.walletConnectId : null;

export const NO_PAID_CONTESTS = site.noPaidContests;

export const HAS_CHAIN = IS_LOCAL || PUBLIC_NETWORK !== null;

/** The wallet at `window.ethereum`, which may turn up after the page has loaded. */
export function injectedProvider(): { isMiniPay?: boolean } | undefined {
  return (window as { ethereum?: object }).ethereum;
}
