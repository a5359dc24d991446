// A "charge" reserves the gas for a whole attempt, duel or Arena seat from the budget as it starts, so that no player
// is cut off half way.
import type { Db } from '../db/database.ts';
import { charges, type Charge } from '../db/schema/sponsor.ts';
import type { Caller, SponsorContext } from './context.ts';
import type { Head } from './head.ts';
import { decide } from './policy.ts';
import type { Purpose } from './purpose.ts';
import { isChargeOf, readSpending, withSpendingLock } from './spending.ts';

export async function addCharge(
  db: Db,
  { player, charge, share }: Purpose,
  { origin }: Caller,
  { day, price }: Head,
): Promise<number | undefined> {
  const [row] = await db
    .insert(charges)
    .values({ ...charge!, player, origin, day, price, share: share as Charge['share'] })
    .onConflictDoNothing()
    .returning({ id: charges.id });
  return row?.id;
}

export async function findChargeShare(
  db: Db,
  purpose: Pick<Purpose, 'player' | 'charge'>,
): Promise<Charge['share'] | undefined> {
  const [row] = await db.select({ share: charges.share }).from(charges).where(isChargeOf(purpose));
  return row?.share;
}

/**
 * Adds a charge with no request attached, for an Arena seat, whose turns are sent in shared batches. Returns the
 * share that pays. Only a charge to the `contest` share can be refused.
 */
export async function chargeAlone(
  context: SponsorContext,
  purpose: Purpose,
  caller: Caller,
): Promise<Charge['share']> {
  const head = await context.readHead();
  const share = purpose.share as Charge['share'];
  // Other shares reserve nothing from the budget, so they do not need the spending lock.
  if (share !== 'contest') return addCharge(context.db, purpose, caller, head).then(() => share);
  return withSpendingLock(context.db, async (db) => {
    const known = await findChargeShare(db, purpose);
    if (known) return known;
    const spending = await readSpending({ ...context, db }, head.day, purpose, caller);
    decide({ spending, head, limits: context.limits }, { ...purpose, ...caller, gas: 0n });
    await addCharge(db, purpose, caller, head);
    return share;
  });
}
