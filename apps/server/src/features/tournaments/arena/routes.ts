import * as api from '@blokaz/api';
import { closedRoundsAt, roundTimesOf, type Arena } from '@blokaz/sdk';
import { and, asc, eq, isNotNull } from 'drizzle-orm';
import { cacheFor } from '../../../cache.ts';
import { parts } from '../../../db/schema/indexer.ts';
import { handle, type Handler } from '../../../http/handler.ts';
import { refusal } from '../../../http/refusal.ts';
import { freshnessOf } from '../../../indexer/paging.ts';
import type { FindCaller } from '../../../sponsor/context.ts';
import type { ArenaContext } from './context.ts';
import { createIntake } from './intake.ts';
import { findOpenings, findSealedTurns } from './sealed.ts';
import type { Sealer } from './sealer.ts';

/** A page may ask for a round's deal up to this long before it is due. The response waits for the beacon. */
const EARLY_SECONDS = 2;

type Entrant = api.AnswerOf<typeof api.getArena>['entrants'][number];

export function arenaRoutes(
  context: ArenaContext,
  findCaller: FindCaller,
  sealer?: Sealer,
): Handler[] {
  const { db, index, clock, findArena, findDeal } = context;
  const takeTurn = createIntake(context, sealer);
  const shows = cacheFor<Entrant[]>(1000);

  /** A round's moves are shown only once no more turns can be sealed for it, or other players could copy them. */
  async function readEntrants({ tournamentId }: Arena, closed: number): Promise<Entrant[]> {
    const seated = await db
      .select({ player: parts.player })
      .from(parts)
      .where(and(eq(parts.tournamentId, tournamentId), isNotNull(parts.joinedIn)))
      .orderBy(asc(parts.joinedIn));
    const played = new Map(
      seated.map(({ player }) => [player, Array<number | null>(closed).fill(0)]),
    );
    for (const { player, round, turn } of await findSealedTurns(db, tournamentId))
      if (round < closed) played.get(player)?.fill(turn?.moves ?? null, round, round + 1);
    return [...played].map(([player, turns]) => ({ player, turns }));
  }

  return [
    handle(api.getArena, async (asked) => {
      const arena = await findArena(asked.id);
      const fresh = freshnessOf(index);
      const closed = closedRoundsAt(arena, index.status().time);
      const entrants = await shows(`${asked.id}:${fresh.block}`, () => readEntrants(arena, closed));
      return { ...fresh, time: clock.now(), closed, entrants };
    }),
    handle(api.getArenaDeal, async (asked) => {
      const arena = await findArena(asked.id);
      if (
        asked.round >= arena.rounds ||
        clock.now() < roundTimesOf(arena, asked.round).dealAt - EARLY_SECONDS
      )
        throw refusal('too-early.round');
      return { signature: (await findDeal(arena, asked.round)).signature };
    }),
    handle(api.sendArenaTurn, async ({ id: asked, ...turn }, { request }) => {
      const whyNot = await takeTurn(asked, turn, await findCaller(request));
      return { willSeal: !whyNot, refusal: whyNot };
    }),
    handle(api.listArenaTurns, async (asked) => {
      const arena = await findArena(asked.id);
      if (closedRoundsAt(arena, index.status().time) < arena.rounds)
        throw refusal('too-early.arena');
      return { items: await findOpenings(db, asked.id) };
    }),
  ];
}
