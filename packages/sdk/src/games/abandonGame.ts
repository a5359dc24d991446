import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { getGame } from './getGame.ts';

export const abandoning: Action<{ gameId: bigint }> = {
  name: 'abandonGame',
  plan(blokaz, _from, { gameId }) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      (await getGame(chain, gameId))?.status === 'abandoned';
    return [call(gameContract(blokaz), 'abandonGame', [gameId], isDone)];
  },
};

/** Closes a ranked game with no score. The player or their play key for Ranked may send it. */
export function abandonGame(
  blokaz: Blokaz,
  wallet: Wallet,
  { gameId, ...options }: { gameId: bigint } & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, abandoning, { gameId }, options);
}
