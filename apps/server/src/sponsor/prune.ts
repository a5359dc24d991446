import { and, eq, lt, ne, notExists } from 'drizzle-orm';
import { charges, relays } from '../db/schema/sponsor.ts';
import type { SponsorContext } from './context.ts';
import { withSpendingLock } from './spending.ts';

const KEEP_DAYS = 35;

/** Deletes old finished requests, and old charges that no remaining request refers to. */
export async function prune(context: SponsorContext): Promise<void> {
  const oldest = (await context.readHead()).day - KEEP_DAYS;
  await withSpendingLock(context.db, async (tx) => {
    await tx.delete(relays).where(and(lt(relays.day, oldest), ne(relays.state, 'open')));
    const isUnused = notExists(tx.select().from(relays).where(eq(relays.chargeId, charges.id)));
    await tx.delete(charges).where(and(lt(charges.day, oldest), isUnused));
  });
}
