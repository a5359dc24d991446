import type { Address } from 'viem';
import { useBlokaz, useRead } from '../../chain/reading/useRead.ts';
import { useAccounts } from '../../chain/wallets/accounts.ts';
import { readAffairs, type Affairs } from './useAffairs.ts';

export interface GuestOwed extends Affairs {
  guest: Address;
  isLinked: boolean;
}

/** All that the playing wallet's guests have at stake. It is missing until that is known. */
export function useGuestsAffairs(): GuestOwed[] | undefined {
  const { linked, unlinked, isRead } = useAccounts();
  return useRead(
    ['guests owed', linked, unlinked],
    async (blokaz) => {
      const each = [...linked, ...unlinked].map(async (guest) => ({
        ...(await readAffairs(blokaz, guest)),
        guest,
        isLinked: linked.includes(guest),
      }));
      return Promise.all(each);
    },
    { enabled: isRead, isLive: Boolean(useBlokaz().server) },
  ).data;
}

/** Those of them that have something to claim. */
export function useGuestsOwed(): GuestOwed[] | undefined {
  return useGuestsAffairs()?.filter(({ dues, credits }) => dues.length + credits.length > 0);
}
