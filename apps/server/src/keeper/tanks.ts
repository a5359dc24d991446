// Closes finished tournaments' tanks, which pays organisers back what is left of their prepayment.
import { fuelAbi, getTank } from '@blokaz/sdk';
import { and, eq, inArray, lt, ne, or } from 'drizzle-orm';
import { encodeFunctionData } from 'viem';
import type { Db } from '../db/database.ts';
import { events, tournaments, type ChainEvent } from '../db/schema/indexer.ts';
import type { ArenaContext } from '../features/tournaments/arena/context.ts';
import type { KeeperCall } from '../sponsor/request.ts';

/** How long after a tournament's end its tank can be closed. It must match the contract's figure. */
const AFTERMATH_SECONDS = 3600;

/** The tournaments whose tanks these events have filled. */
export const findFilled = (some: ChainEvent[]): bigint[] =>
  some.filter(({ name }) => name === 'TankFilled').map(({ args }) => args.id as bigint);

export async function findEverFilled(db: Db): Promise<bigint[]> {
  return findFilled(await db.select().from(events).where(eq(events.name, 'TankFilled')));
}

/** The tournaments among `ids` whose tanks can be closed. */
export async function findOver(db: Db, ids: bigint[], now: number): Promise<bigint[]> {
  if (ids.length === 0) return [];
  const isOver = or(
    ne(tournaments.status, 'open'),
    lt(tournaments.endTime, now - AFTERMATH_SECONDS),
  );
  const rows = await db
    .select({ id: tournaments.id })
    .from(tournaments)
    .where(and(inArray(tournaments.id, ids), isOver));
  return rows.map(({ id }) => id);
}

/** The call that closes a tank, or undefined if the tank is empty. */
export async function planClosing(
  { chain }: ArenaContext,
  id: bigint,
): Promise<KeeperCall | undefined> {
  if (!(await getTank(chain, id))?.fuel) return undefined;
  const data = encodeFunctionData({ abi: fuelAbi, functionName: 'closeTank', args: [id] });
  return { to: chain.fuel, data, share: 'upkeep' };
}
