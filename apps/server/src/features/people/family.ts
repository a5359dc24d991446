// A wallet and its linked guests are one person.
import { sql, type Column, type SQL } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { parents } from '../../db/schema/indexer.ts';

/** One parameter, however many addresses there are. */
export const isOneOf = (column: Column, addresses: Address[]): SQL =>
  sql`${column} = any(string_to_array(${addresses.join()}, ','))`;

/** For each player in turn, their parent, or else themselves. */
export async function findOwners(db: Db, players: Address[]): Promise<Address[]> {
  const links = await db.select().from(parents).where(isOneOf(parents.guest, players));
  const parentOf = new Map(links.map(({ guest, parent }) => [guest, parent]));
  return players.map((player) => parentOf.get(player) ?? player);
}

/** All the accounts of these players. Those that are no linked guests come first. */
export async function findFamily(db: Db, players: Address[]): Promise<Address[]> {
  const owners = await findOwners(db, players);
  const links = await db.select().from(parents).where(isOneOf(parents.parent, owners));
  return [...new Set([...owners, ...links.map(({ guest }) => guest)])];
}
