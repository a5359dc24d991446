import { seedHash } from '@blokaz/engine';
import type { Address, Hex } from 'viem';
import type { Blokaz } from '../blokaz.ts';
import { getSeat } from '../tournaments/getSeat.ts';
import { getActiveGame } from './getActiveGame.ts';
import { getGame } from './getGame.ts';

export interface StartedGame {
  gameId: bigint;
  salt: Hex;
}

/** The player's open game that commits to this seed: ranked, unless a tournament is named. */
export async function findStartedGame(
  blokaz: Blokaz,
  { player, seed, tournamentId }: { player: Address; seed: Hex; tournamentId?: bigint },
): Promise<StartedGame | null> {
  const gameId =
    tournamentId === undefined
      ? await getActiveGame(blokaz, player)
      : (await getSeat(blokaz, { tournamentId, player })).openGameId;
  const game = gameId === 0n ? null : await getGame(blokaz, gameId);
  return game && (game.format === 'live' || game.seedHash === seedHash(seed, player))
    ? { gameId, salt: game.salt }
    : null;
}
