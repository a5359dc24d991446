import { and, desc, eq, inArray, or, type SQL } from 'drizzle-orm';
import { createHash } from 'node:crypto';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily, findOwnAccounts, isOneOf } from '../../db/family.ts';
import { channels, type Channel } from '../../db/schema/notifications.ts';
import { profiles } from '../../db/schema/people.ts';

/** The most browsers for one player, and the most tokens for one Farcaster account. Beyond it the oldest is deleted. */
const MOST_CHANNELS = 10;

const idOf = (...parts: string[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url');

export const belongsTo = (db: Db, accounts: Address[]): SQL =>
  or(
    isOneOf(channels.player, accounts),
    inArray(
      channels.fid,
      db.select({ fid: profiles.fid }).from(profiles).where(isOneOf(profiles.address, accounts)),
    ),
  )!;

export function findChannelsOf(db: Db, accounts: Address[]): Promise<Channel[]> {
  return db.select().from(channels).where(belongsTo(db, accounts));
}

/** Where a player's news goes: to the channels of all of the person's accounts. */
export async function findChannels(db: Db, player: Address): Promise<Channel[]> {
  return findChannelsOf(db, await findFamily(db, [player]));
}

async function keepNewest(db: Db, isOwners: SQL): Promise<void> {
  const older = db
    .select({ id: channels.id })
    .from(channels)
    .where(isOwners)
    .orderBy(desc(channels.addedAt))
    .offset(MOST_CHANNELS);
  await db.delete(channels).where(inArray(channels.id, older));
}

/**
 * Adds a token beside the account's others and does not replace them, since the webhook event that brought it may be
 * a replay of an old one, or be meant for another app. Farcaster reports invalid tokens when they are next used.
 */
export async function addToken(
  db: Db,
  given: { url: string; token: string; fid: number; appFid: number },
): Promise<void> {
  await db
    .insert(channels)
    .values({ ...given, id: idOf(given.url, given.token), addedAt: Date.now() })
    .onConflictDoNothing();
  await keepNewest(db, eq(channels.fid, given.fid));
}

export async function removeTokens(db: Db, fid: number, appFid: number): Promise<void> {
  await db.delete(channels).where(and(eq(channels.fid, fid), eq(channels.appFid, appFid)));
}

/** A browser has one subscription, which goes to the player who last turned it on. */
export async function addBrowser(
  db: Db,
  player: Address,
  { endpoint, keys }: { endpoint: string; keys: Channel['keys'] },
): Promise<void> {
  const set = { player, keys, addedAt: Date.now() };
  await db
    .insert(channels)
    .values({ id: idOf(endpoint), url: endpoint, ...set })
    .onConflictDoUpdate({ target: channels.id, set });
  await keepNewest(db, eq(channels.player, player));
}

export async function removeBrowser(db: Db, player: Address, endpoint: string): Promise<void> {
  await db
    .delete(channels)
    .where(
      and(
        eq(channels.id, idOf(endpoint)),
        isOneOf(channels.player, await findOwnAccounts(db, player)),
      ),
    );
}
