// A guest's fleets are kept in lockboxes that its key opens, so the guest's one backup brings its duels too.
import type { Blokaz } from '@blokaz/sdk';
import { openLockbox } from '../../chain/server/lockbox.ts';
import type { Guest } from '../../chain/wallets/guests.ts';
import type { Hex } from '../../platform/storage/hex.ts';
import { readRecoveryCode, writeRecoveryCode } from './hiddenFleet.ts';
import { keepFleet } from './keepFleet.ts';
import { hiddenFleets } from './savedFleets.ts';

/** Backs the fleet up if this device has it, and otherwise fetches it. Gives whether this device then has it. */
export async function syncFleet(
  blokaz: Blokaz,
  { privateKey }: Guest,
  root: Hex,
): Promise<boolean> {
  const lockbox = await openLockbox(blokaz, privateKey, `fleet ${root}`);
  const hidden = hiddenFleets.get().byRoot[root];
  if (hidden) return lockbox.put(writeRecoveryCode(hidden)).then(() => true);
  const { value } = readRecoveryCode((await lockbox.get()) ?? '', root);
  if (value) keepFleet(value);
  return value !== undefined;
}
