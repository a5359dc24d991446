import * as v from 'valibot';
import { hexSchema, type Hex } from '../../platform/storage/hex.ts';
import { saved } from '../../platform/storage/saved.ts';

const guestSchema = v.object({
  privateKey: hexSchema,
  address: hexSchema,
  /** The guest has done something on the chain, so losing its key would matter. */
  isUsed: v.boolean(),
  /** Its player says that they have saved its recovery code. */
  isSaved: v.boolean(),
  /** The wallet that it was last seen to be linked to. */
  parent: v.optional(hexSchema),
});

export type Guest = v.InferOutput<typeof guestSchema>;

/** Every guest that this browser has created or restored. The last in the list is the one that plays. */
export const guests = saved(
  'guests',
  v.object({ version: v.literal(1), all: v.array(guestSchema) }),
  { version: 1, all: [] },
);

export const isGuest = (account: string): boolean =>
  guests.get().all.some(({ address }) => address === account);

export function changeGuests(change: (all: Guest[]) => Guest[]): boolean {
  return guests.update(({ all }) => ({ version: 1, all: change(all) }));
}

export function markGuest(address: Hex, mark: Partial<Guest>): void {
  changeGuests((all) =>
    all.map((guest) => (guest.address === address ? { ...guest, ...mark } : guest)),
  );
}
