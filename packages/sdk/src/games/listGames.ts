import type { Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz, type Page } from '../blokaz.ts';
import { PAGE_SIZE } from '../paging.ts';
import { toGame, type Game } from './game.ts';

/** A player's games of every kind. */
export async function listGames(
  blokaz: Blokaz,
  { player, cursor = 0n }: { player: Address; cursor?: bigint },
): Promise<Page<Game>> {
  const from =
    cursor ||
    BigInt(
      (
        await readContract(blokaz.client, {
          ...gameContract(blokaz),
          functionName: 'getPlayer',
          args: [player],
        })
      ).lastGameId,
    );
  const [ids, games] = await readContract(blokaz.client, {
    ...gameContract(blokaz),
    functionName: 'getHistory',
    args: [from, BigInt(PAGE_SIZE)],
  });
  return {
    items: ids.map((id, index) => toGame(id, games[index]!)),
    next: BigInt(games.at(-1)?.previousGameId ?? 0),
  };
}
