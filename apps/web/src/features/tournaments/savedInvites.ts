import * as v from 'valibot';
import { hexSchema, type Hex } from '../../platform/storage/hex.ts';
import { saved } from '../../platform/storage/saved.ts';

/** The private keys of the invite links made or opened on this device, by their signer's address. */
export const invites = saved(
  'invites',
  v.object({ version: v.literal(1), keys: v.record(v.string(), hexSchema) }),
  { version: 1, keys: {} },
);

export function saveInvite(signer: Hex, privateKey: Hex): void {
  invites.update(({ keys }) => ({ version: 1, keys: { ...keys, [signer]: privateKey } }));
}
