import { and, eq, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { LOCKS, type Db } from '../db/database.ts';
import { arenaSeats } from '../db/schema/arena.ts';
import { relays, reserves } from '../db/schema/sponsor.ts';
import type { Caller, Context } from './context.ts';
import type { Subject } from './subject.ts';

/** The sponsor's accounts. They are sums over its rows, so no crash or repeat can put them out. */
interface Totals {
  /** The wei that today's mined requests cost. */
  spent: bigint;
  /** The most that those not mined yet can cost. */
  held: bigint;
  /** The gas that is left in all open reserves. */
  reserved: bigint;
}

/** What one player, or one origin, has had today. */
export interface Tally {
  gas: bigint;
  /** The part of it that no reserve paid for, without an origin's Arena seats. */
  freeGas: bigint;
  reverts: bigint;
  openReserves: number;
}

export interface Books extends Totals {
  player: Tally;
  origin: Tally;
  /** The player has had a reserve lately. */
  hasPaid: boolean;
  /** The one for the subject's seat, if it has ever had one. */
  reserve?: { id: number; isOpen: boolean; left: bigint };
}

const sum = (value: SQLWrapper, where: SQL | undefined): SQL<bigint> =>
  sql`coalesce(sum(${value}) filter (where ${where}), 0)`.mapWith(BigInt);

/** Runs work that changes the books, one at a time across all instances. It must not wait on the chain. */
export function withBooks<T>(db: Db, work: (tx: Db) => Promise<T>): Promise<T> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${LOCKS.books})`);
    return work(tx);
  });
}

export async function readBooks(
  { db, account }: Pick<Context, 'db' | 'account'>,
  day: number,
  { player, seat }: Subject,
  { origin }: Pick<Caller, 'origin'>,
): Promise<Books> {
  const isToday = eq(relays.day, day);
  const isOpen = and(eq(relays.state, 'open'), eq(relays.sponsor, account.address));
  const tally = (whose: SQL): Record<Exclude<keyof Tally, 'openReserves'>, SQL<bigint>> => ({
    gas: sum(relays.gas, and(isToday, whose)),
    freeGas: sum(relays.gas, and(isToday, whose, sql`${relays.reserveId} is null`)),
    reverts: sum(sql`1`, and(isToday, whose, eq(relays.state, 'reverted'))),
  });
  const { player: byPlayer, origin: byOrigin } = relays;
  // The reserves come first: gas that moves from one to a mined request between the two reads is
  // then counted twice, and never missed.
  const all = await db
    .select({
      ...{ id: reserves.id, isOpen: reserves.isOpen, kind: reserves.kind },
      ...{ contest: reserves.contest, player: reserves.player, origin: reserves.origin },
      left: sql`greatest(0, ${reserves.gas} - coalesce(sum(${relays.gas}), 0))`.mapWith(BigInt),
    })
    .from(reserves)
    .leftJoin(relays, eq(relays.reserveId, reserves.id))
    .where(or(eq(reserves.isOpen, true), eq(reserves.player, player)))
    .groupBy(reserves.id);
  const [sums] = await db
    .select({
      spent: sum(relays.cost, sql`${isToday} and not ${isOpen}`),
      held: sum(relays.cost, isOpen),
      player: tally(eq(byPlayer, player)),
      origin: tally(eq(byOrigin, origin)),
    })
    .from(relays)
    .where(or(isToday, isOpen));

  const [arenas] = await db
    .select({ gas: sum(arenaSeats.gas, sql`true`) })
    .from(arenaSeats)
    .where(and(eq(arenaSeats.origin, origin), eq(arenaSeats.day, day)));

  const open = all.filter((row) => row.isOpen);
  const own = all.filter((row) => row.player === player);
  return {
    ...sums!,
    reserved: open.reduce((total, { left }) => total + left, 0n),
    player: { ...sums!.player, openReserves: own.filter((row) => row.isOpen).length },
    origin: {
      ...sums!.origin,
      gas: sums!.origin.gas + arenas!.gas,
      openReserves: open.filter((row) => row.origin === origin).length,
    },
    hasPaid: own.length > 0,
    reserve: own.find(({ kind, contest }) => kind === seat?.kind && contest === seat.contest),
  };
}
