import { getChainTime, getDuel, listDuels, SIGNATURE_SECONDS, type Blokaz } from '@blokaz/sdk';
import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../db/database.ts';
import { reserves, type Reserve } from '../db/schema/sponsor.ts';
import type { Books } from './books.ts';
import type { Context } from './context.ts';
import { readDuelSeat, readTournamentSeat, type Seat } from './seats.ts';

/** An entry that was accepted has landed or expired by then, on a node that lags too. */
const ENTRY_SECONDS = SIGNATURE_SECONDS + 60;

/** Sets a seat's gas aside. One that was released goes on with what it had left, unless it is entered anew. */
export async function openReserve(
  tx: Db,
  { player, kind, contest, duelId, gas, isTaken }: Seat,
  { reserve }: Books,
  { origin, now }: { origin: string; now: number },
): Promise<number> {
  const opening = { origin, duelId: duelId ?? null, isOpen: true, changedAt: now };
  const more = isTaken || !reserve ? 0n : gas - reserve.left;
  const [row] = await tx
    .insert(reserves)
    .values({ player, kind, contest, gas, ...opening })
    .onConflictDoUpdate({
      target: [reserves.player, reserves.kind, reserves.contest],
      set: { ...opening, gas: sql`${reserves.gas} + ${more}` },
    })
    .returning({ id: reserves.id });
  return row!.id;
}

async function findSeat(blokaz: Blokaz, reserve: Reserve): Promise<Seat | undefined> {
  const { player, kind, contest, duelId } = reserve;
  if (kind === 'tournament') return readTournamentSeat(blokaz, player, BigInt(contest));
  const duel = duelId
    ? await getDuel(blokaz, duelId)
    : (await listDuels(blokaz, { list: 'own', player })).items.find(
        ({ sides }) => sides[0].root === contest,
      );
  return duel ? readDuelSeat(blokaz, player, duel) : undefined;
}

/** Frees what is left of each reserve whose contest is over, or whose seat was left or never taken. */
export async function releaseReserves({ db, chain, log }: Context): Promise<void> {
  const now = await getChainTime(chain);
  for (const reserve of await db.select().from(reserves).where(eq(reserves.isOpen, true))) {
    const { id, player, kind, contest, changedAt } = reserve;
    const seat = await findSeat(chain, reserve);
    const isFreed = seat?.isOver || (!seat?.isTaken && now > changedAt + ENTRY_SECONDS);
    const isFound = seat?.duelId && !reserve.duelId;
    if (!isFreed && !isFound) continue;
    await db
      .update(reserves)
      .set({ duelId: seat?.duelId, ...(isFreed && { isOpen: false, changedAt: now }) })
      .where(and(eq(reserves.id, id), eq(reserves.changedAt, changedAt)));
    if (isFreed) log.info({ player, kind, contest }, 'Released a reserve');
  }
}
