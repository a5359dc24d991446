import { weekOf } from '@blokaz/api';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { getGame } from '../games/getGame.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { getLeaderboard } from './getLeaderboard.ts';

export const restoring: Action<{ gameId: bigint; epoch: bigint }> = {
  name: 'restoreEntry',
  plan(blokaz, _from, { gameId, epoch }) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      (await getLeaderboard(chain, epoch)).some((entry) => entry.gameId === gameId);
    return [call(gameContract(blokaz), 'restoreEntry', [gameId], isDone)];
  },
};

/** Puts a ranked game back on its week's leaderboard, once a strike or a ban has made room. Anyone may call it. */
export function restoreEntry(
  blokaz: Blokaz,
  wallet: Wallet,
  { gameId, ...options }: { gameId: bigint } & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, restoring, { gameId }, options, async () => ({
    epoch: BigInt(weekOf((await getGame(blokaz, gameId))?.updatedAt ?? 0)),
  }));
}
