// Stores progress as numbers by key. The server does not interpret the keys, so a newer app can add its own.
import { eq, max, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily, isOneOf } from '../../db/family.ts';
import { progress } from '../../db/schema/rewards.ts';
import { refusal } from '../../http/refusal.ts';

type Progress = Record<string, number>;

/** Playing every day on one device adds about 1,500 keys a year. */
const MOST_KEYS = 20_000;

async function readAccounts(db: Db, accounts: Address[]): Promise<Progress> {
  const rows = await db
    .select({ key: progress.key, value: max(progress.value) })
    .from(progress)
    .where(isOneOf(progress.player, accounts))
    .groupBy(progress.key);
  return Object.fromEntries(rows.map(({ key, value }) => [key, value!]));
}

/**
 * A wallet and its linked guests each have their own rows. Any of them reads the largest value of each key among all.
 */
export async function findProgress(db: Db, player: Address): Promise<Progress> {
  return readAccounts(db, await findFamily(db, [player]));
}

/** Keeps the larger of the stored and the sent number for each key. Saves nothing if that would exceed `MOST_KEYS`. */
export async function mergeProgress(db: Db, player: Address, sent: Progress): Promise<void> {
  // Two requests that lock their rows in the same order cannot deadlock.
  const rows = Object.keys(sent)
    .sort()
    .map((key) => ({ player, key, value: sent[key]! }));
  if (rows.length === 0) return;
  await db.transaction(async (tx) => {
    await tx
      .insert(progress)
      .values(rows)
      .onConflictDoUpdate({
        target: [progress.player, progress.key],
        set: { value: sql`greatest(${progress.value}, excluded.value)` },
      });
    if ((await tx.$count(progress, eq(progress.player, player))) > MOST_KEYS)
      throw refusal('too-large.progress', { most: MOST_KEYS });
  });
}

export const exportProgress = (db: Db, player: Address): Promise<Progress> =>
  readAccounts(db, [player]);

export const forgetProgress = (db: Db, player: Address): Promise<unknown> =>
  db.delete(progress).where(eq(progress.player, player));
