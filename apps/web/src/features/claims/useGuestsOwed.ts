import { getUnsettled, type Unsettled } from '@blokaz/sdk';
import type { Address } from 'viem';
import { useBlokaz, useRead } from '../../chain/reading/useRead.ts';
import { useFamily } from '../../chain/wallets/useFamily.ts';

export interface GuestOwed extends Unsettled {
  guest: Address;
  isLinked: boolean;
}

/** All that the player's guests have at stake. Undefined while it loads. */
export function useGuestsAffairs(player: Address): GuestOwed[] | undefined {
  const family = useFamily(player).data;
  const { linked = [], unlinked = [] } = family ?? {};
  return useRead(
    ['guests owed', linked, unlinked],
    async (blokaz) => {
      const each = [...linked, ...unlinked].map(async (guest) => ({
        ...(await getUnsettled(blokaz, { player: guest })),
        guest,
        isLinked: linked.includes(guest),
      }));
      return Promise.all(each);
    },
    { enabled: family !== undefined, isLive: Boolean(useBlokaz().server) },
  ).data;
}

/** The player's guests that have something to claim. */
export function useGuestsOwed(player: Address): GuestOwed[] | undefined {
  return useGuestsAffairs(player)?.filter(({ dues, credits }) => dues.length + credits.length > 0);
}
