import { connectOnce } from './ChainProvider.tsx';
import { playerStore, type Player } from './wallets/player.ts';

/** Who plays, once any wallet that is still connecting has done so. Until then, the guest may stand in its place. */
export async function findPlayer(): Promise<Player | undefined> {
  await connectOnce();
  while (playerStore.getState().isFinding) await new Promise((resolve) => setTimeout(resolve, 100));
  return playerStore.getState().player;
}
