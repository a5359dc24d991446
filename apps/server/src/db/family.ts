// A wallet and its linked guests count as one person. Together they are a "family", and the wallet is its "owner".
import { sql, type Column, type SQL } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from './database.ts';
import { parents } from './schema/indexer.ts';

/** Tests whether a column is in a list, which is passed as one SQL parameter however long it is. */
export const isOneOf = (column: Column, addresses: Address[]): SQL =>
  sql`${column} = any(string_to_array(${addresses.join()}, ','))`;

/** For each player in turn, their parent, or else themselves. */
export async function findOwners(db: Db, players: Address[]): Promise<Address[]> {
  const links = await db.select().from(parents).where(isOneOf(parents.guest, players));
  const parentOf = new Map(links.map(({ guest, parent }) => [guest, parent]));
  return players.map((player) => parentOf.get(player) ?? player);
}

/** All the addresses in these players' families: first the owners, and then their linked guests. */
export async function findFamily(db: Db, players: Address[]): Promise<Address[]> {
  const owners = await findOwners(db, players);
  const links = await db.select().from(parents).where(isOneOf(parents.parent, owners));
  return [...new Set([...owners, ...links.map(({ guest }) => guest)])];
}

/** The accounts whose private data a player may see: their own and, for a wallet, its linked guests'. */
export async function findOwnAccounts(db: Db, player: Address): Promise<Address[]> {
  const family = await findFamily(db, [player]);
  return family[0] === player ? family : [player];
}
