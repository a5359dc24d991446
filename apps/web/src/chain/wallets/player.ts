import type { Wallet } from '@blokaz/sdk';
import { createContext, use } from 'react';
import type { Address } from 'viem';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';

/** An address and a way to sign. Screens do not care what is behind it. */
export interface Player {
  address: Address;
  wallet: Wallet;
  /** MiniPay's players hold no CELO, and must not be shown any address. A guest holds no money at all. */
  kind: 'browser' | 'farcaster' | 'minipay' | 'local' | 'guest';
}

interface Session {
  player?: Player;
  /** A wallet is connecting with no help from the player. */
  isFinding: boolean;
}

/** The account that is connected. `wallets.ts` changes it. */
export const playerStore = createStore<Session>(() => ({ isFinding: true }));

/** Set by `ActingAs`, for a part of a screen that belongs to another of the person's accounts. */
export const ActingContext = createContext<Player | undefined>(undefined);

/** The account that this part of the screen acts as. */
export function useSession(): Session {
  const session = useStore(playerStore);
  const acting = use(ActingContext);
  return acting ? { ...session, player: acting } : session;
}

/** The connected player's address. */
export function usePlayer(): Address | undefined {
  return useSession().player?.address;
}

export function useIsGuest(): boolean {
  return useSession().player?.kind === 'guest';
}

export function useIsMiniPay(): boolean {
  return useSession().player?.kind === 'minipay';
}
