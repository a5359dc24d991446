import type { Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz, type Page } from '../blokaz.ts';
import { PAGE_SIZE } from '../paging.ts';
import { toGame, type Game } from './game.ts';

export async function getLastGameId(blokaz: Blokaz, player: Address): Promise<bigint> {
  const { lastGameId } = await readContract(blokaz.client, {
    ...gameContract(blokaz),
    functionName: 'getPlayer',
    args: [player],
  });
  return BigInt(lastGameId);
}

/** A player's games of every kind. */
export async function listGames(
  blokaz: Blokaz,
  { player, cursor = 0n }: { player: Address; cursor?: bigint },
): Promise<Page<Game>> {
  const [ids, games] = await readContract(blokaz.client, {
    ...gameContract(blokaz),
    functionName: 'getHistory',
    args: [cursor || (await getLastGameId(blokaz, player)), BigInt(PAGE_SIZE)],
  });
  return {
    items: ids.map((id, index) => toGame(id, games[index]!)),
    next: BigInt(games.at(-1)?.previousGameId ?? 0),
  };
}
