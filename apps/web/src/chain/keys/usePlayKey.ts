import { canPlayFor, type Wallet } from '@blokaz/sdk';
import type { Address, Hex } from 'viem';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { useBlokaz, useRead } from '../reading/useRead.ts';
import { findKeyWallet } from '../wallets/keyWallet.ts';
import { useSession } from '../wallets/player.ts';
import { playKeys } from '../wallets/savedPlayKeys.ts';
import { findKey } from './playKeys.ts';

interface PlayKeyState {
  /** Set while this device's key is authorised on the chain. For a guest, it is the guest's own wallet. */
  wallet?: Wallet;
  isLoading: boolean;
}

export function usePlayKey(player: Address, scope: Hex): PlayKeyState {
  const key = findKey(useBlokaz(), useSaved(playKeys).keys, player, scope)?.address;
  const enabled = key !== undefined;
  const check = useRead(
    ['can play', key, player, scope],
    (blokaz) => canPlayFor(blokaz, { player, key: key!, scope }),
    {
      enabled,
      isLive: true,
      progressOf: Number,
    },
  );
  const signer = useRead(
    ['play key', key],
    async (blokaz) => (await findKeyWallet(blokaz, key!)) ?? null,
    {
      enabled,
      staleTime: 'static',
    },
  );
  const own = useSession().player;
  if (own?.kind === 'guest') return { wallet: own.wallet, isLoading: false };
  return {
    wallet: (check.data && signer.data) || undefined,
    isLoading: check.isLoading || signer.isLoading,
  };
}
