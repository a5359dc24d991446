import { seedHash } from '@blokaz/engine';
import type { Address, Hex } from 'viem';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { BlokazError } from '../errors.ts';
import { REVERTS } from '../reverts.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions } from '../send/order.ts';
import { send } from '../send/send.ts';
import { findStartedGame, type StartedGame } from './findStartedGame.ts';
import { getActiveGame } from './getActiveGame.ts';
import { getLastGameId, listGames } from './listGames.ts';

interface Start {
  seed: Hex;
  /** The game to abandon, or 0. */
  openGameId: bigint;
  lastGameId: bigint;
}

/** It is looked for among closed games too: another device may have closed it already. */
async function find(
  blokaz: Blokaz,
  player: Address,
  { seed, lastGameId }: Start,
): Promise<StartedGame | null> {
  const [open, { items }] = await Promise.all([
    findStartedGame(blokaz, { player, seed }),
    listGames(blokaz, { player }),
  ]);
  const game = items.find(
    (found) => found.id > lastGameId && found.seedHash === seedHash(seed, player),
  );
  return game ? { gameId: game.id, salt: game.salt } : open;
}

export const starting: Action<Start, StartedGame> = {
  name: 'startGame',
  find,
  plan(blokaz, from, start) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      Boolean(await find(chain, from, start));
    const commitment = seedHash(start.seed, from);
    return [
      start.openGameId === 0n
        ? call(gameContract(blokaz), 'startGame', [commitment], isDone)
        : call(gameContract(blokaz), 'restartGame', [start.openGameId, commitment], isDone),
    ];
  },
};

/**
 * Starts a ranked game on a secret seed, and abandons any other that the player has open. With
 * `mayClose` it abandons only that game, or none for 0, and refuses if another is open.
 */
export function startGame(
  blokaz: Blokaz,
  wallet: Wallet,
  { seed, mayClose, ...options }: { seed: Hex; mayClose?: bigint } & SendOptions,
): Promise<StartedGame> {
  const player = wallet.account.address;
  return send(blokaz, wallet, starting, { seed }, options, async () => {
    const [openGameId, lastGameId] = await Promise.all([
      getActiveGame(blokaz, player),
      getLastGameId(blokaz, player),
    ]);
    const isAnother = openGameId !== 0n && openGameId !== (mayClose ?? openGameId);
    if (isAnother && !(await findStartedGame(blokaz, { player, seed })))
      throw new BlokazError('GameAlreadyActive', REVERTS.GameAlreadyActive!);
    return { openGameId, lastGameId };
  });
}
