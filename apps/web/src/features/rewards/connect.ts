import { explainError, type Blokaz } from '@blokaz/sdk';
import { findPlayer } from '../../chain/findPlayer.ts';
import { connectNetwork } from '../../chain/reading/connection.ts';
import { playerStore } from '../../chain/wallets/player.ts';
import { exchangeProgress, type Outcome } from './exchange.ts';

export { wordError } from '../../chain/wordError.ts';

let network: Blokaz | undefined;

/** Syncs progress as the current player. `onPlayer` is called whenever the player may have changed. */
export async function exchangeAsPlayer(
  manner: Parameters<typeof exchangeProgress>[2],
  onPlayer: () => void,
): Promise<Outcome | 'no-server' | 'no-player'> {
  try {
    const blokaz = (network ??= await connectNetwork());
    if (!blokaz.server) return 'no-server';
    const player = await findPlayer();
    // Subscribing the same function again has no effect, so these listeners do not pile up.
    playerStore.subscribe(onPlayer);
    return player ? await exchangeProgress(blokaz, player, manner) : 'no-player';
  } catch (error) {
    throw explainError(error);
  }
}
