import type { Wallet } from '@blokaz/sdk';
import type { Address } from 'viem';
import { create } from 'zustand';

/** An address and a way to sign. Screens do not care what is behind it. */
export interface Player {
  address: Address;
  wallet: Wallet;
  /** MiniPay's players hold no CELO, and must not be shown any address. A guest holds no money at all. */
  kind: 'browser' | 'farcaster' | 'minipay' | 'local' | 'guest';
}

/** The current player. `isFinding` is true while a wallet is being connected automatically. */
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
