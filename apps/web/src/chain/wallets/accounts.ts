// A person's accounts: their wallet if they have one, and their guests on any device.
import { getParent, listGuests, type Blokaz } from '@blokaz/sdk';
import type { Address } from 'viem';
import { useStore } from 'zustand';
import { devicePeople } from '../../platform/storage/personal.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { useRead } from '../reading/useRead.ts';
import { guests, isGuest } from './guests.ts';
import { findOwnGuests, noteParent } from './people.ts';
import { playerStore } from './player.ts';

export interface Accounts {
  /** All of them, with the one that is playing first. */
  all: Address[];
  /** The guests that are linked to the playing wallet, on any device. */
  linked: Address[];
  /** The person's guests on this device that the playing wallet has not linked yet. */
  unlinked: Address[];
}

/** @param here The person's other guests on this device. */
export async function readAccounts(
  blokaz: Blokaz,
  player: Address,
  here: Address[],
): Promise<Accounts> {
  const [parent, ...parentsHere] = await Promise.all(
    [player, ...here].map((account) => (isGuest(account) ? getParent(blokaz, account) : undefined)),
  );
  const { items: linked } = await listGuests(blokaz, { parent: parent ?? player });
  for (const [index, found] of parentsHere.entries())
    if (found && !isGuest(player)) noteParent(here[index]!, found, player);
  const unlinked = here.filter((_, index) => !parentsHere[index]);
  const all = [...new Set([player, parent ?? player, ...linked, ...unlinked])];
  return isGuest(player) ? { all, linked: [], unlinked: [] } : { all, linked, unlinked };
}

/** The accounts of the person who is playing. Until the chain has answered, it has those that this device knows. */
export function useAccounts(): Accounts & { isRead: boolean } {
  const player = useStore(playerStore).player?.address;
  useSaved(guests);
  useSaved(devicePeople);
  const here = player ? findOwnGuests(player) : [];
  const { data } = useRead(
    ['accounts', player, here],
    (blokaz) => readAccounts(blokaz, player!, here),
    {
      enabled: player !== undefined,
      staleTime: 30_000,
    },
  );
  const known = { all: player ? [player, ...here] : [], linked: [], unlinked: [] };
  return { ...(data ?? known), isRead: data !== undefined };
}
