import { explainError, type Blokaz } from '@blokaz/sdk';
import { connectOnce } from '../../chain/ChainProvider.tsx';
import { connectNetwork } from '../../chain/reading/connection.ts';
import { useSession } from '../../chain/wallets/player.ts';
import { exchangeProgress, type Outcome } from './exchange.ts';

let network: Blokaz | undefined;

/** Exchanges progress as whoever is playing. `onPlayer` is told whenever that may have changed. */
export async function exchangeAsPlayer(
  manner: Parameters<typeof exchangeProgress>[2],
  onPlayer: () => void,
): Promise<Outcome | 'no-server' | 'no-player'> {
  try {
    const blokaz = (network ??= await connectNetwork());
    if (!blokaz.server) return 'no-server';
    await connectOnce();
    // A guest must not take the progress of a wallet that is still connecting.
    while (useSession.getState().isFinding) await new Promise((go) => setTimeout(go, 100));
    // A store keeps one function once, however often it is subscribed.
    useSession.subscribe(onPlayer);
    const { player } = useSession.getState();
    return player ? await exchangeProgress(blokaz, player, manner) : 'no-player';
  } catch (error) {
    throw explainError(error);
  }
}
