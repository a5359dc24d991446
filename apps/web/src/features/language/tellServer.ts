import { findPlayer } from '../../chain/findPlayer.ts';
import { connectNetwork } from '../../chain/reading/connection.ts';
import { followLanguage } from './follow.ts';

/** For a screen that does not otherwise need the chain's code. */
export async function tellServer(): Promise<void> {
  const [blokaz, player] = await Promise.all([connectNetwork(), findPlayer()]);
  if (player) await followLanguage(blokaz, player.address);
}
