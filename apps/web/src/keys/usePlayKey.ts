import { canPlayFor, type Wallet } from '@blokaz/sdk';
import { formatEther, type Address, type Hex } from 'viem';
import { useBlokaz, useRead } from '../network/useRead.ts';
import { findKeyWallet } from '../player/keyWallet.ts';
import { useSession } from '../player/player.ts';
import { playKeys } from '../stores/playKeys.ts';
import { useSaved } from '../stores/useSaved.ts';
import { findKey, quotePlayKey } from './playKeys.ts';

interface PlayKeyState {
  /** Present while the chain lets this device's key play. A guest is its own key. */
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

/** What funding a key for this much gas costs now, such as "0.42 CELO". */
export function usePlayKeyCost(gas: bigint): string | undefined {
  const { symbol } = useBlokaz().client.chain!.nativeCurrency;
  const { data } = useRead(['play key cost', gas], (blokaz) => quotePlayKey(blokaz, gas));
  if (data === undefined) return undefined;
  const amount = Number(formatEther(data)).toLocaleString('en', {
    maximumSignificantDigits: 2,
    roundingMode: 'ceil',
  });
  return `${amount} ${symbol}`;
}
