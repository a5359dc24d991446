// Stores progress as numbers by key. The server does not interpret the keys, so a newer app can add its own.
import { and, eq, inArray, max, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily, isOneOf } from '../../db/family.ts';
import { progress } from '../../db/schema/rewards.ts';
import type { Store } from '../../http/limits.ts';
import { refusal } from '../../http/refusal.ts';

type Progress = Record<string, number>;

/** Playing every day on one device adds about 1,500 keys a year. */
const MOST_KEYS = 20_000;
/** A key's row and its index entry, beside the key itself, which is in both. */
const ROW_BYTES = 160;

async function readAccounts(db: Db, accounts: Address[]): Promise<Progress> {
  const rows = db
    .select({ key: progress.key, value: max(progress.value).as('value') })
    .from(progress)
    .where(isOneOf(progress.player, accounts))
    .groupBy(progress.key)
    .limit(MOST_KEYS)
    .as('entries');
  // Postgres builds the object, since this many rows would hold up the process.
  const [found] = await db
    .select({ all: sql<Progress | null>`json_object_agg(${rows.key}, ${rows.value})` })
    .from(rows);
  return found!.all ?? {};
}

/**
 * A wallet and its linked guests each have their own rows. Any of them reads the largest value of each key among all.
 */
export async function findProgress(db: Db, player: Address): Promise<Progress> {
  return readAccounts(db, await findFamily(db, [player]));
}

/** Keeps the larger of the stored and the sent number for each key. Saves nothing if that would exceed `MOST_KEYS`. */
export async function mergeProgress(
  db: Db,
  player: Address,
  sent: Progress,
  store: Store,
): Promise<void> {
  // Two requests that lock their rows in the same order cannot deadlock.
  const rows = Object.keys(sent)
    .sort()
    .map((key) => ({ player, key, value: sent[key]! }));
  if (rows.length === 0) return;
  const isOwn = eq(progress.player, player);
  const stored = await db
    .select({ key: progress.key })
    .from(progress)
    .where(and(isOwn, inArray(progress.key, Object.keys(sent))));
  const known = new Set(stored.map(({ key }) => key));
  const added = rows.filter(({ key }) => !known.has(key));
  if (added.length > 0 && (await db.$count(progress, isOwn)) + added.length > MOST_KEYS)
    throw refusal('too-large.progress', { most: MOST_KEYS });
  await store(added.reduce((sum, { key }) => sum + ROW_BYTES + 2 * key.length, 0));
  await db
    .insert(progress)
    .values(rows)
    .onConflictDoUpdate({
      target: [progress.player, progress.key],
      set: { value: sql`excluded.value` },
      setWhere: sql`excluded.value > ${progress.value}`,
    });
}

export const exportProgress = (db: Db, player: Address): Promise<Progress> =>
  readAccounts(db, [player]);

export const forgetProgress = (db: Db, player: Address): Promise<unknown> =>
  db.delete(progress).where(eq(progress.player, player));
