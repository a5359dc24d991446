import { seedHash } from '@blokaz/engine';
import { zeroHash, type Address, type Hex } from 'viem';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions } from '../send/order.ts';
import { send } from '../send/send.ts';
import { getSeat } from '../tournaments/getSeat.ts';
import type { StartedGame } from './findStartedGame.ts';
import { getGame } from './getGame.ts';
import { getLastGameId, listGames } from './listGames.ts';

interface Attempt {
  tournamentId: bigint;
  player: Address;
  /** The attempt's number, from 1. */
  attempt: number;
  /** The secret seed of a Replay game. A Live game needs none. */
  seed?: Hex;
}

type Start = Required<Attempt> & { lastGameId: bigint };

/** Finds this attempt's game. It searches closed games too, since another device may have finished it already. */
async function find(
  blokaz: Blokaz,
  _from: Address,
  start: Start,
): Promise<StartedGame | undefined> {
  const { tournamentId, player, attempt, seed, lastGameId } = start;
  const { attemptsUsed, openGameId } = await getSeat(blokaz, start);
  if (attemptsUsed < attempt) return undefined;
  const games =
    attemptsUsed === attempt && openGameId !== 0n
      ? [await getGame(blokaz, openGameId)]
      : (await listGames(blokaz, { player })).items.filter(({ id }) => id > lastGameId);
  const game = games.findLast(
    (found) =>
      found?.tournamentId === tournamentId &&
      (found.format === 'live' || found.seedHash === seedHash(seed, player)),
  );
  return game ? { gameId: game.id, salt: game.salt } : undefined;
}

export const startingAttempt: Action<Start, StartedGame> = {
  name: 'startTournamentGame',
  find,
  playerOf: ({ player }) => player,
  plan(blokaz, from, start) {
    const { tournamentId, player, attempt, seed } = start;
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      Boolean(await find(chain, from, start));
    const args = [tournamentId, player, attempt, seedHash(seed, player)] as const;
    return [call(gameContract(blokaz), 'startTournamentGame', args, isDone)];
  },
};

/** Starts an attempt, from the player's wallet or their play key. Any earlier attempt that is still open is closed. */
export function startTournamentGame(
  blokaz: Blokaz,
  wallet: Wallet,
  { tournamentId, player, attempt, seed = zeroHash, ...options }: Attempt & SendOptions,
): Promise<StartedGame> {
  return send(
    blokaz,
    wallet,
    startingAttempt,
    { tournamentId, player, attempt, seed },
    options,
    async () => ({
      lastGameId: await getLastGameId(blokaz, player),
    }),
  );
}
