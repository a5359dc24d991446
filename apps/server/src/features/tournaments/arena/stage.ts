// What every part of the server that runs Arenas works with.
import * as sdk from '@blokaz/sdk';
import type { Index } from '../../../indexer/follow.ts';
import type { People } from '../../../context.ts';
import { Refusal } from '../../../http/refusal.ts';
import { remembering } from '../../../cache.ts';

export interface Stage extends People {
  index: Index;
  /** By the blocks that the index sees, since deadlines go by the chain's clock. */
  clock: sdk.ChainClock;
  findArena(id: bigint): Promise<sdk.Arena>;
  /** However many ask, the beacon is asked once. */
  findDeal(arena: sdk.Arena, round: number): Promise<sdk.Dealt>;
}

export function openStage(people: People, index: Index): Stage {
  const chain = { ...people.chain, beaconUrls: people.settings.beaconUrls };
  const clock = sdk.createChainClock();
  clock.observe(index.status().time);
  index.subscribe(({ time }) => clock.observe(time));
  const [arenas, deals] = [remembering<sdk.Arena>(60_000), remembering<sdk.Dealt>(3_600_000)];
  return {
    ...{ ...people, chain, index, clock },
    findArena: (id) =>
      arenas(String(id), async () => {
        const arena = await sdk.getArena(chain, id);
        if (!arena) throw new Refusal('not-found', `Tournament ${id} is no Arena.`);
        return arena;
      }),
    findDeal: (arena, round) =>
      deals(`${arena.tournamentId}:${arena.beacon.firstRound}:${round}`, () =>
        sdk
          .fetchDeal(chain, arena, round)
          .catch(({ message }: Error) => Promise.reject(new Refusal('beacon-down', message))),
      ),
  };
}
