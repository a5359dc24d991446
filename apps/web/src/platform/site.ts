import type { Addresses, NetworkName } from '@blokaz/sdk';

declare const __NETWORK__: {
  name: NetworkName;
  rpcUrls: string[];
  addresses: Addresses;
  serverUrl?: string;
} | null;

declare const __WALLETCONNECT_ID__: string | null;
declare const __OPERATOR__: { name: string; contact: string } | null;

/** The build that `npm start` serves. Code behind this flag is left out of every other build. */
export const IS_LOCAL = import.meta.env.MODE === 'localnet';

/** The public network that this site was built for, if any. */
export const PUBLIC_NETWORK = __NETWORK__;

/** Who runs this site, if the build's settings name them. */
export const OPERATOR = __OPERATOR__;

/** The operator's WalletConnect project, if they have one. Without it, the build has none of its code. */
export const WALLETCONNECT_ID = __WALLETCONNECT_ID__;

export const HAS_CHAIN = IS_LOCAL || PUBLIC_NETWORK !== null;

/** The wallet at `window.ethereum`, which may turn up after the page has loaded. */
export function injectedProvider(): { isMiniPay?: boolean } | undefined {
  return (window as { ethereum?: object }).ethereum;
}
