// An attempt, a duel or an Arena seat is charged whole as it starts, so that nobody is cut off half way.
import type { Db } from '../db/database.ts';
import { charges, type Charge } from '../db/schema/sponsor.ts';
import { isChargeOf, readBooks, withBooks } from './spending.ts';
import type { Caller, Context } from './context.ts';
import type { Head } from './head.ts';
import { decide } from './policy.ts';
import type { Subject } from './purpose.ts';

export async function addCharge(
  db: Db,
  { player, charge, share }: Subject,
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
  subject: Pick<Subject, 'player' | 'charge'>,
): Promise<Charge['share'] | undefined> {
  const [row] = await db.select({ share: charges.share }).from(charges).where(isChargeOf(subject));
  return row?.share;
}

/** For an Arena's seat, which has no request of its own. Only one that the contests' share pays for can be refused. */
export async function chargeAlone(
  context: Context,
  subject: Subject,
  caller: Caller,
): Promise<Charge['share']> {
  const head = await context.readHead();
  const share = subject.share as Charge['share'];
  // It counts against nothing, and so does not wait for the books.
  if (share !== 'contest') return addCharge(context.db, subject, caller, head).then(() => share);
  return withBooks(context.db, async (db) => {
    const known = await findChargeShare(db, subject);
    if (known) return known;
    const books = await readBooks({ ...context, db }, head.day, subject, caller);
    decide({ books, head, limits: context.limits }, { ...subject, ...caller, gas: 0n });
    await addCharge(db, subject, caller, head);
    return share;
  });
}
