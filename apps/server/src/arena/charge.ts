// A batch serves many players, so it can count against nobody's quota. Each seat is charged for beforehand.
import { DAY } from '@blokaz/look';
import type { Arena } from '@blokaz/sdk';
import { and, eq, ne, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import { arenaSeats } from '../db/schema/arena.ts';
import { tournaments } from '../db/schema/chain.ts';
import { reserves } from '../db/schema/sponsor.ts';
import { Refusal } from '../refusal.ts';
import { withBooks } from '../sponsor/books.ts';
import type { Stage } from './stage.ts';

/** For a round: a player's own part, and what all the players share, without and with scoring on chain. */
const GAS = { own: 30_000, shared: 100_000, sharedIfScored: 320_000 };

/** Charges a seat's whole Arena to the origin of its first turn, so that nobody is cut off half way. */
export async function chargeSeat(
  { db, settings, index }: Stage,
  { tournamentId, rounds }: Arena,
  { player, origin }: { player: Address; origin: string },
): Promise<void> {
  const isSeat = and(eq(arenaSeats.tournamentId, tournamentId), eq(arenaSeats.player, player));
  if (await db.$count(arenaSeats, isSeat)) return;
  const [tournament] = await db.select().from(tournaments).where(eq(tournaments.id, tournamentId));
  const { status, worth, playerCount } = tournament!;
  if (status !== 'open') throw new Refusal('too-late', 'This Arena is over, or was cancelled.');

  const isReserved = and(
    ...[eq(reserves.kind, 'tournament'), eq(reserves.contest, String(tournamentId))],
    ...[eq(reserves.player, player), eq(reserves.isOpen, true)],
  );
  const paid = worth >= settings.limits.minEntry ? 'paid' : 'timed';
  const urgency = (await db.$count(reserves, isReserved)) > 0 ? 'promised' : paid;
  const shared = worth > 0n ? GAS.sharedIfScored : GAS.shared;
  const gas = BigInt(rounds * (GAS.own + Math.ceil(shared / playerCount)));
  const day = Math.floor(index.status().time / DAY);
  await withBooks(db, async (tx) => {
    // A whole room may play one Arena from one IP address, so only its other Arenas count.
    const [earlier] = await tx
      .select({ gas: sql`coalesce(sum(${arenaSeats.gas}), 0)`.mapWith(BigInt) })
      .from(arenaSeats)
      .where(
        and(
          eq(arenaSeats.origin, origin),
          eq(arenaSeats.day, day),
          ne(arenaSeats.tournamentId, tournamentId),
        ),
      );
    if (urgency !== 'promised' && earlier!.gas >= settings.limits.originGas) {
      const message =
        'Blokaz’s server has sealed all the Arena games that it will for your internet connection today.';
      throw new Refusal('quota', message, (day + 1) * DAY);
    }
    await tx
      .insert(arenaSeats)
      .values({ tournamentId, player, origin, day, gas, urgency })
      .onConflictDoNothing();
  });
}
