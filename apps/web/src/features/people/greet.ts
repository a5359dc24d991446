import type { Blokaz } from '@blokaz/sdk';
import { rereadPeople } from '../../chain/server/rereadPeople.ts';
import { findSession, openSession } from '../../chain/server/session.ts';
import type { Player } from '../../chain/wallets/player.ts';

/** Signs a Farcaster player in if that takes no prompt, so that others see their name. */
export async function greet(blokaz: Blokaz, player: Player): Promise<void> {
  const session = findSession(blokaz, player.address);
  if (session?.fid && session.expiresAt > Date.now() / 1000) return;
  await openSession(blokaz, player, { needsWallet: true });
  await rereadPeople();
}
