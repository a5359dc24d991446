import type { Wallet } from '@blokaz/sdk';
import type { Address } from 'viem';
import { create } from 'zustand';

/** An address and a way to sign. Screens do not care what is behind it. */
export interface Player {
  address: Address;
  wallet: Wallet;
  /** MiniPay's players hold no CELO, and may be shown no address. A guest holds nothing at all. */
  kind: 'browser' | 'farcaster' | 'minipay' | 'local' | 'guest';
}

/** `isFinding` while a wallet is connecting with no help from the player. */
export const useSession = create<{ player?: Player; isFinding: boolean }>(() => ({
  isFinding: true,
}));

/** The connected player's address. */
export function usePlayer(): Address | undefined {
  return useSession(({ player }) => player?.address);
}

export function useIsGuest(): boolean {
  return useSession(({ player }) => player?.kind === 'guest');
}

export function useIsMiniPay(): boolean {
  return useSession(({ player }) => player?.kind === 'minipay');
}
