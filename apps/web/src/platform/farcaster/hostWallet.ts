import { sdk } from '@farcaster/miniapp-sdk';
import type { EIP1193Provider } from 'viem';

/** The Farcaster client's wallet. Ask for it only once a host has answered. */
export function hostWallet(): EIP1193Provider {
  return sdk.wallet.ethProvider as EIP1193Provider;
}
