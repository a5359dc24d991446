import {
  and,
  eq,
  inArray,
  notInArray,
  or,
  sql,
  type SQL,
  type SQLWrapper,
  like,
  not,
} from 'drizzle-orm';
import { LOCKS, type Db } from '../db/database.ts';
import { duels } from '../db/schema/indexer.ts';
import { charges, relays, SHARES, type Share } from '../db/schema/sponsor.ts';
import type { Caller, SponsorContext } from './context.ts';
import type { Purpose } from './purpose.ts';

/** What one player, or one origin (an IP address or Farcaster account), has used today. */
export interface Tally {
  /** Leaves out repaid requests, and counts each charge in full. */
  gas: bigint;
  reverts: bigint;
}

/**
 * The sponsor's spending, in wei. Each figure is summed from database rows and not kept as a counter, so a crash or a
 * retry cannot make it wrong.
 */
export interface Spending {
  /**
   * The cost of today's mined requests, each less what it repaid. Any repayment above a request's cost is subtracted
   * from `upkeep`.
   */
  spent: Record<Share, bigint>;
  /** The worst-case cost of the requests that are not mined yet. */
  held: Record<Share, bigint>;
  /** The part of `held` that this sending key would pay. */
  heldHere: bigint;
  /** What is reserved for the attempts, duels and Arena seats that began today. */
  charged: bigint;
  player: Tally;
  origin: Tally;
  /** The existing charge for this request's attempt, duel or seat, if there is one. */
  charge?: { id: number; day: number; isUsedUp: boolean };
}

export const total = (byShare: Record<Share, bigint>): bigint =>
  SHARES.reduce((all, share) => all + byShare[share], 0n);

const sum = (value: SQLWrapper, where: SQL | undefined): SQL<bigint> =>
  sql`coalesce(sum(${value}) filter (where ${where}), 0)`.mapWith(BigInt);

const byShare = (value: SQLWrapper, where: SQL | undefined): Record<Share, SQL<bigint>> =>
  Object.fromEntries(
    SHARES.map((share) => [share, sum(value, and(where, eq(relays.share, share)))]),
  ) as Record<Share, SQL<bigint>>;

/**
 * Runs work that changes the spending in a transaction, under a lock that all instances share. The work must make no
 * RPC call, since every other request waits for it.
 */
export function withSpendingLock<T>(db: Db, work: (tx: Db) => Promise<T>): Promise<T> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${LOCKS.spending})`);
    return work(tx);
  });
}

const usedOf = (db: Db): SQLWrapper =>
  db
    .select({ gas: sql`coalesce(sum(${relays.gas}), 0)` })
    .from(relays)
    .where(eq(relays.chargeId, charges.id));

export const isChargeOf = ({ player, charge }: Pick<Purpose, 'player' | 'charge'>): SQL =>
  and(
    eq(charges.player, player),
    eq(charges.kind, charge!.kind),
    eq(charges.contestId, charge!.contestId),
    eq(charges.attempt, charge!.attempt),
  )!;

async function findCharge(db: Db, purpose: Purpose): Promise<Spending['charge']> {
  if (!purpose.charge) return undefined;
  const isUsedUp = sql<boolean>`${usedOf(db)} >= ${charges.gas}`;
  const found = db.select({ id: charges.id, day: charges.day, isUsedUp }).from(charges);
  return (await found.where(isChargeOf(purpose)))[0];
}

/**
 * The gas that a charge counts for. A duel seldom needs every shot that was reserved, so a finished duel counts only
 * the gas that it used.
 */
function chargedGas(db: Db): SQL {
  const isOver = and(
    eq(duels.id, charges.contestId),
    notInArray(duels.status, ['open', 'playing']),
  );
  const over = db.select({ id: duels.id }).from(duels).where(isOver);
  return sql`case when ${charges.kind} = 'duel' and exists ${over} then ${usedOf(db)} else ${charges.gas} end`;
}

export async function readSpending(
  { db, account, relayers }: Pick<SponsorContext, 'db' | 'account' | 'relayers'>,
  day: number,
  purpose: Purpose,
  { origin }: Pick<Caller, 'origin'>,
): Promise<Spending> {
  const isToday = eq(relays.day, day);
  const isOpen = and(eq(relays.state, 'open'), inArray(relays.sponsor, Object.values(relayers)));
  // Anyone can make the keeper's call for a player revert, by sending it first. That is not the player's doing.
  const isKeepersUpkeep = and(like(relays.slot, 'duty:%'), eq(relays.share, 'upkeep'))!;
  const tally = (whose: SQL): Record<keyof Tally, SQL<bigint>> => ({
    gas: sum(relays.gas, and(isToday, whose, notInArray(relays.share, ['repaid', 'charged']))),
    reverts: sum(sql`1`, and(isToday, whose, eq(relays.state, 'reverted'), not(isKeepersUpkeep))),
  });
  const [sent] = await db
    .select({
      spent: byShare(
        sql`greatest(0, ${relays.cost} - ${relays.repaid})`,
        sql`${isToday} and not ${isOpen}`,
      ),
      surplus: sum(sql`greatest(0, ${relays.repaid} - ${relays.cost})`, isToday),
      held: byShare(relays.cost, isOpen),
      heldHere: sum(relays.cost, and(isOpen, eq(relays.sponsor, account.address))),
      player: tally(eq(relays.player, purpose.player)),
      origin: tally(eq(relays.origin, origin)),
    })
    .from(relays)
    .where(or(isToday, isOpen));

  const gas = chargedGas(db);
  const [charged] = await db
    .select({
      wei: sum(sql`${gas} * ${charges.price}`, sql`true`),
      player: sum(gas, eq(charges.player, purpose.player)),
      origin: sum(gas, eq(charges.origin, origin)),
    })
    .from(charges)
    .where(and(eq(charges.day, day), eq(charges.share, 'contest')));

  const { spent, surplus } = sent!;
  return {
    ...sent!,
    charged: charged!.wei,
    charge: await findCharge(db, purpose),
    spent: { ...spent, upkeep: spent.upkeep > surplus ? spent.upkeep - surplus : 0n },
    player: { ...sent!.player, gas: sent!.player.gas + charged!.player },
    origin: { ...sent!.origin, gas: sent!.origin.gas + charged!.origin },
  };
}
