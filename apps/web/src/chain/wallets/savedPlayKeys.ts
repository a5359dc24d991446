import * as v from 'valibot';
import { hexSchema } from '../../platform/storage/hex.ts';
import { saved } from '../../platform/storage/saved.ts';

const keySchema = v.object({
  privateKey: hexSchema,
  address: hexSchema,
  player: hexSchema,
  chainId: v.number(),
  scope: hexSchema,
  expiry: v.number(),
  /** What the key is for: a name to show, and a link to that screen. */
  label: v.string(),
  href: v.string(),
  /** The key's leftover CELO has been returned, and it has not been funded since. */
  isEmptied: v.boolean(),
  /** Fuel has been ordered for the key, so it also relays the calls that its player signs in that contest. */
  isFuelled: v.optional(v.boolean()),
});

export type PlayKey = v.InferOutput<typeof keySchema>;

export const playKeys = saved(
  'play-keys',
  v.object({ version: v.literal(1), keys: v.array(keySchema) }),
  {
    version: 1,
    keys: [],
  },
);

/** Adds a key, or replaces the one with the same address. Returns false if it could not be written to storage. */
export function savePlayKey(key: PlayKey): boolean {
  return playKeys.update(({ keys }) => ({
    version: 1,
    keys: [...keys.filter(({ address }) => address !== key.address), key],
  }));
}

export function forgetPlayKey({ address }: PlayKey): void {
  playKeys.update(({ keys }) => ({
    version: 1,
    keys: keys.filter((key) => key.address !== address),
  }));
}
