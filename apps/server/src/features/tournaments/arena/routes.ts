import { closedRoundsAt, roundTimesOf, type Arena } from '@blokaz/sdk';
import { and, asc, eq, isNotNull } from 'drizzle-orm';
import * as v from 'valibot';
import { address, bytes, object, small, whole } from '../../../http/fields.ts';
import { route, type Route } from '../../../http/route.ts';
import { parts } from '../../../db/schema/indexer.ts';
import { freshness, freshnessOf, id } from '../../../indexer/shapes.ts';
import { Refusal, refusalSchema } from '../../../http/refusal.ts';
import { remembering } from '../../../cache.ts';
import type { FindCaller } from '../../../sponsor/context.ts';
import { createIntake } from './intake.ts';
import { findOpenings, findSealedTurns } from './sealed.ts';
import type { Sealer } from './sealer.ts';
import type { Stage } from './stage.ts';

/** A whole community may share one IP address. */
const perMinute = 6000;
/** A page asks for a round this long before it is due, at most, and gets it as it comes. */
const EARLY_SECONDS = 2;

const ofSize = (size: number): v.GenericSchema<unknown, `0x${string}`> =>
  v.pipe(bytes, v.length(2 + 2 * size, `must be ${size} bytes`));

const entrant = v.object({
  player: address,
  turns: v.pipe(
    v.array(v.nullable(v.number())),
    v.description(
      'One for each closed round, packed. It is 0 if none was sealed, and null if the server was not told what was',
    ),
  ),
});

export function arenaRoutes(stage: Stage, findCaller: FindCaller, sealer?: Sealer): Route[] {
  const { db, index, clock, findArena, findDeal } = stage;
  const takeTurn = createIntake(stage, sealer);
  const shows = remembering<v.InferOutput<typeof entrant>[]>(1000);

  /** A round's moves are shown only once no turn can be sealed for it, or they could be mirrored. */
  async function readEntrants(
    { tournamentId }: Arena,
    closed: number,
  ): Promise<v.InferOutput<typeof entrant>[]> {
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
    route({
      method: 'get',
      path: '/arenas/:id',
      summary:
        'Every entrant’s sealed turns in the rounds that have closed, and the chain’s time to a fraction of a second',
      input: object({ id }),
      answer: v.object({
        ...freshness,
        time: v.number(),
        closed: v.number(),
        entrants: v.array(entrant),
      }),
      perMinute,
      async handle(asked) {
        const arena = await findArena(asked.id);
        const [fresh, closed] = [freshnessOf(index), closedRoundsAt(arena, index.status().time)];
        const entrants = await shows(`${asked.id}:${fresh.block}`, () =>
          readEntrants(arena, closed),
        );
        return { ...fresh, time: clock.now(), closed, entrants };
      },
    }),
    route({
      method: 'get',
      path: '/arenas/:id/rounds/:round',
      summary:
        'The beacon’s signature that deals a round, counted from 0. Ask just before it is due, and the answer waits for it',
      input: object({ id, round: small }),
      answer: v.object({ signature: bytes }),
      perMinute,
      async handle(asked) {
        const arena = await findArena(asked.id);
        if (
          asked.round >= arena.rounds ||
          clock.now() < roundTimesOf(arena, asked.round).dealAt - EARLY_SECONDS
        )
          throw new Refusal('too-early', 'This round has not been dealt.');
        return { signature: (await findDeal(arena, asked.round)).signature };
      },
    }),
    route({
      method: 'post',
      path: '/arenas/:id/turns',
      summary:
        'Takes a signed turn to seal. After its round it takes only the one that is sealed, to open it later',
      input: object({
        ...{ id, round: small, player: address, salt: ofSize(32), signature: ofSize(65) },
        moves: v.pipe(whole(32), v.transform(Number)),
      }),
      answer: v.object({ willSeal: v.boolean(), refusal: v.optional(refusalSchema) }),
      ...{ status: 202, perMinute },
      async handle({ id: asked, ...turn }, { request }) {
        const refusal = await takeTurn(asked, turn, await findCaller(request));
        return { willSeal: !refusal, refusal };
      },
    }),
    route({
      method: 'get',
      path: '/arenas/:id/turns',
      summary: 'After the end, all that it takes to open the sealed turns that the server has',
      input: object({ id }),
      answer: v.object({
        items: v.array(
          v.object({ round: v.number(), player: address, moves: v.number(), salt: bytes }),
        ),
      }),
      perMinute: 30,
      async handle(asked) {
        const arena = await findArena(asked.id);
        if (closedRoundsAt(arena, index.status().time) < arena.rounds)
          throw new Refusal('too-early', 'This Arena has not ended.');
        return { items: await findOpenings(db, asked.id) };
      },
    }),
  ];
}
