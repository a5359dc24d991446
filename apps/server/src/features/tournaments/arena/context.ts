// What every part of the server that runs Arenas works with.
import * as sdk from '@blokaz/sdk';
import { and, eq, isNotNull } from 'drizzle-orm';
import { cacheFor } from '../../../cache.ts';
import { tournaments } from '../../../db/schema/indexer.ts';
import { refusal } from '../../../http/refusal.ts';
import type { Index } from '../../../indexer/follow.ts';
import type { Services } from '../../../services.ts';

export interface ArenaContext extends Services {
  index: Index;
  /** The chain's time, estimated from the blocks that the index sees. Deadlines use this, not the server's clock. */
  clock: sdk.ChainClock;
  findArena(id: bigint): Promise<sdk.Arena>;
  /** A round's deal. It is cached, so the beacon is asked once however many players ask. */
  findDeal(arena: sdk.Arena, round: number): Promise<sdk.Dealt>;
}

export function openArenas(services: Services, index: Index): ArenaContext {
  const chain = { ...services.chain, beaconUrls: services.settings.beaconUrls };
  const clock = sdk.createChainClock();
  clock.observe(index.status().time);
  index.subscribe(({ time }) => clock.observe(time));
  const arenas = cacheFor<sdk.Arena>(60_000);
  const deals = cacheFor<sdk.Dealt>(3_600_000);
  return {
    ...services,
    chain,
    index,
    clock,
    findArena: (id) =>
      arenas(String(id), async () => {
        // The index is asked first, so that a number which is no Arena costs no call to the node.
        const isArena = and(eq(tournaments.id, id), isNotNull(tournaments.turnSeconds));
        const arena =
          (await services.db.$count(tournaments, isArena)) > 0 && (await sdk.getArena(chain, id));
        if (!arena) throw refusal('not-found.arena', { id });
        return arena;
      }),
    findDeal: (arena, round) =>
      deals(`${arena.tournamentId}:${arena.beacon.firstRound}:${round}`, () =>
        sdk.fetchDeal(chain, arena, round).catch(() => Promise.reject(refusal('beacon-down'))),
      ),
  };
}
