// A deleted profile stays deleted, on every device, until its player asks for a new one.
import { eq, inArray } from 'drizzle-orm';
import { createHash } from 'node:crypto';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily } from '../../db/family.ts';
import { deletedProfiles } from '../../db/schema/people.ts';

const idOf = (account: Address): string => createHash('sha256').update(account).digest('hex');

export async function noteDeleted(db: Db, accounts: Address[]): Promise<void> {
  const rows = accounts.map((account) => ({ id: idOf(account) }));
  await db.insert(deletedProfiles).values(rows).onConflictDoNothing();
}

export async function isDeleted(db: Db, account: Address): Promise<boolean> {
  return (await db.$count(deletedProfiles, eq(deletedProfiles.id, idOf(account)))) > 0;
}

/** Lets all of a person's accounts sign in again. */
export async function startAgain(db: Db, account: Address): Promise<void> {
  const ids = (await findFamily(db, [account])).map(idOf);
  await db.delete(deletedProfiles).where(inArray(deletedProfiles.id, ids));
}
