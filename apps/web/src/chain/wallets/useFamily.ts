import { getParent, listGuests, type Blokaz } from '@blokaz/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import type { Address } from 'viem';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { useRead } from '../reading/useRead.ts';
import { guests } from './guests.ts';

export interface Family {
  /** The guests whose parent the player is, from any device. */
  linked: Address[];
  /** This device's other guests that have played, and have no parent. */
  unlinked: Address[];
}

async function readFamily(blokaz: Blokaz, player: Address, here: Address[]): Promise<Family> {
  const [{ items }, parents] = await Promise.all([
    listGuests(blokaz, { parent: player }),
    Promise.all(here.map((guest) => getParent(blokaz, guest))),
  ]);
  return { linked: items, unlinked: here.filter((_, index) => !parents[index]) };
}

/** The player's other accounts: their linked guests, and this device's unlinked ones. */
export function useFamily(player: Address): UseQueryResult<Family> {
  const here = useSaved(guests)
    .all.filter(({ address, isUsed }) => isUsed && address !== player)
    .map(({ address }) => address);
  return useRead(['family', player, here], (blokaz) => readFamily(blokaz, player, here));
}
