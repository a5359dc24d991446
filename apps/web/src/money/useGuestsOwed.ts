import { getUnsettled, type Unsettled } from '@blokaz/sdk';
import type { Address } from 'viem';
import { useFamily } from '../guests/useFamily.ts';
import { useBlokaz, useRead } from '../network/useRead.ts';

export interface GuestOwed extends Unsettled {
  guest: Address;
  isLinked: boolean;
}

/** The player's other accounts that have something to claim. It is missing until that is known. */
export function useGuestsOwed(player: Address): GuestOwed[] | undefined {
  const family = useFamily(player).data;
  const { linked = [], unlinked = [] } = family ?? {};
  return useRead(
    ['guests owed', linked, unlinked],
    async (blokaz) => {
      const each = [...linked, ...unlinked].map(async (guest) => ({
        ...(await getUnsettled(blokaz, { player: guest })),
        ...{ guest, isLinked: linked.includes(guest) },
      }));
      return (await Promise.all(each)).filter(
        ({ dues, credits }) => dues.length + credits.length > 0,
      );
    },
    { enabled: family !== undefined, isLive: Boolean(useBlokaz().server) },
  ).data;
}
