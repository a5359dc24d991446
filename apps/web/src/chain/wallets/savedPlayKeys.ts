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
  /** What the key is for, in words and as an address in the app. */
  label: v.string(),
  href: v.string(),
  /** Its leftover gas has gone back, and it has not been funded since. */
  isEmptied: v.boolean(),
  /** Fuel has been ordered for it, so it also brings its player's own calls for that contest. */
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

/** Adds a key or replaces the one with its address. Returns whether it will outlive the page. */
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
