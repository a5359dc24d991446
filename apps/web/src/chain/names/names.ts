import * as api from '@blokaz/api';
import { stranger, type Person } from '@blokaz/look';
import { callServer, type Blokaz } from '@blokaz/sdk';
import { useQuery, type UseQueryOptions } from '@tanstack/react-query';
import type { Address } from 'viem';
import { injectedProvider } from '../../platform/site.ts';
import { useBlokaz } from '../reading/useRead.ts';
import { useIsMiniPay, useSession } from '../wallets/player.ts';

/** The most addresses that the server accepts in one request. */
const BATCH = 100;
const FRESH_MS = 300_000;

let batch: { addresses: Address[]; answer: Promise<{ items: Person[] }> } | undefined;

/** Looks up one name. All the lookups of one render are batched into one request. */
async function lookUp(blokaz: Blokaz, address: Address): Promise<Person> {
  if (!batch || batch.addresses.length === BATCH) {
    const addresses: Address[] = [];
    const answer = new Promise((resolve) => setTimeout(resolve)).then(() => {
      if (batch?.addresses === addresses) batch = undefined;
      return callServer(blokaz, api.getNames, { addresses: addresses.join() });
    });
    batch = { addresses, answer };
  }
  const index = batch.addresses.push(address) - 1;
  return (await batch.answer).items[index]!;
}

export const nameQuery = (blokaz: Blokaz, address: Address): UseQueryOptions<Person> => ({
  queryKey: ['people', 'name', address],
  queryFn: () => lookUp(blokaz, address),
  enabled: blokaz.server !== undefined,
  staleTime: FRESH_MS,
});

/** A player's name and picture. If no server answers, the player gets their generated name. */
export function usePerson(address: Address): Person & { isPending: boolean } {
  // Linking to a wallet renames a guest, so refetch the player's own guest when the server reports a change to it.
  const { player } = useSession();
  const isOwnGuest = player?.kind === 'guest' && player.address === address;
  const meta = isOwnGuest ? { beats: Infinity } : undefined;
  const { data, isLoading, isFetched } = useQuery({ ...nameQuery(useBlokaz(), address), meta });
  return { ...(data ?? stranger(address)), isPending: isLoading && !isFetched };
}

/** MiniPay allows no address to be shown, copied or shared, even shortened. */
export function useHidesAddresses(): boolean {
  return useIsMiniPay() || Boolean(injectedProvider()?.isMiniPay);
}
