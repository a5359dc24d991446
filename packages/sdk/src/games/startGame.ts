import { seedHash } from '@blokaz/engine';
import { zeroAddress, type Address, type Hex } from 'viem';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { BlokazError, problem } from '../errors.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions } from '../send/order.ts';
import { send } from '../send/send.ts';
import { findStartedGame, type StartedGame } from './findStartedGame.ts';
import { getActiveGame } from './getActiveGame.ts';
import { getLastGameId, listGames } from './listGames.ts';

interface Start {
  seed: Hex;
  /** Needed only when a play key sends it. */
  player?: Address;
  /** The game to abandon, or 0. */
  openGameId: bigint;
  lastGameId: bigint;
}

/**
 * Finds the ranked game that started on this seed. It searches closed games too, since another
 * device may have closed it already.
 */
export async function findRankedGame(
  blokaz: Blokaz,
  { player, seed, lastGameId }: Required<Omit<Start, 'openGameId'>>,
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

const find = (blokaz: Blokaz, from: Address, start: Start): Promise<StartedGame | null> =>
  findRankedGame(blokaz, { ...start, player: start.player ?? from });

export const starting: Action<Start, StartedGame> = {
  name: 'startGame',
  find,
  playerOf: ({ player }) => player,
  plan(blokaz, from, start) {
    const { player, openGameId, seed } = start;
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      Boolean(await find(chain, from, start));
    const args = [seedHash(seed, player ?? from), player ?? zeroAddress, openGameId] as const;
    return [call(gameContract(blokaz), 'startGame', args, isDone)];
  },
};

/**
 * Starts a ranked game on a secret seed, and abandons any other game that the player has open. If `mayClose` is
 * given, only the game with that id may be abandoned (none, if it is 0), and any other open game is an error.
 */
export function startGame(
  blokaz: Blokaz,
  wallet: Wallet,
  {
    seed,
    mayClose,
    player: named,
    ...options
  }: Pick<Start, 'seed' | 'player'> & { mayClose?: bigint } & SendOptions,
): Promise<StartedGame> {
  const player = named ?? wallet.account.address;
  return send(blokaz, wallet, starting, { seed, player: named }, options, async () => {
    const [openGameId, lastGameId] = await Promise.all([
      getActiveGame(blokaz, player),
      getLastGameId(blokaz, player),
    ]);
    const isAnother = openGameId !== 0n && openGameId !== (mayClose ?? openGameId);
    if (isAnother && !(await findStartedGame(blokaz, { player, seed })))
      throw new BlokazError(problem('GameAlreadyActive'));
    return { openGameId, lastGameId };
  });
}
