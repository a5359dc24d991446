// Shared by the transactions that a device sends automatically: revealing a winner's fleet, and opening Arena turns.
import * as sdk from '@blokaz/sdk';
import type { Address } from 'viem';
import { findKeyWallet } from '../wallets/keyWallet.ts';
import { playKeys } from '../wallets/savedPlayKeys.ts';
import { findKey } from './playKeys.ts';

/** How long to wait before retrying work on the same topic. */
const REST_MS = 30_000;

const restsUntil = new Map<string, number>();

/** Runs the work, unless its topic is running or was tried recently. Resolves to true if it ran and succeeded. */
export async function tryNow(topic: string, work: () => Promise<boolean>): Promise<boolean> {
  if (performance.now() < (restsUntil.get(topic) ?? 0)) return false;
  restsUntil.set(topic, Infinity);
  const isDone = await work().catch(() => false);
  restsUntil.set(topic, performance.now() + REST_MS);
  return isDone;
}

/** A wallet that signs with no prompt: the player's play key for this contest, or their own key if they are a guest. */
export function findSigner(
  blokaz: sdk.Blokaz,
  player: Address,
  contract: sdk.LedgerName,
  id: bigint,
): Promise<sdk.Wallet | undefined> {
  const scope = sdk.playKeyScope(blokaz.addresses[contract], id);
  return findKeyWallet(
    blokaz,
    findKey(blokaz, playKeys.get().keys, player, scope)?.address ?? player,
  );
}
