import { explainError, SIGNATURE_SECONDS } from '@blokaz/sdk';
import { and, eq, gte, inArray } from 'drizzle-orm';
import { call } from 'viem/actions';
import type { Db } from '../db/database.ts';
import { relays, type Relay } from '../db/schema/sponsor.ts';
import { Refusal } from '../http/refusal.ts';
import { readBooks, withBooks } from './spending.ts';
import { addCharge } from './charges.ts';
import type { Caller, Context } from './context.ts';
import type { Head } from './head.ts';
import type { Parcel } from './request.ts';
import { decide } from './policy.ts';
import { seekRepayment } from './repayment.ts';
import type { Subject } from './purpose.ts';
import { findNextNonce, hasReverted, offerFees, signVersion } from './transaction.ts';

/** A request needs time to reach a block, and its signer's node may be a little ahead of ours. */
const LIFE_SECONDS = { least: 10, most: SIGNATURE_SECONDS + 30 };

async function findRelay(db: Db, { id }: Parcel): Promise<Relay | undefined> {
  return (await db.select().from(relays).where(eq(relays.id, id)))[0];
}

function checkDeadline({ deadline }: Parcel, { now }: Head): void {
  if (deadline < now + LIFE_SECONDS.least)
    throw new Refusal('expired', 'This request has expired, or will before it can be sent.');
  if (deadline > now + LIFE_SECONDS.most)
    throw new Refusal('bad-deadline', 'A request must expire within five minutes.');
}

/** Runs the very transaction that would be sent. Only if that fails is the contract asked why. */
async function simulate(
  context: Context,
  parcel: Parcel,
  blockTag: 'latest' | 'pending' = 'latest',
): Promise<void> {
  const [{ chain, account }, { to, data, value, gas }] = [context, parcel];
  try {
    await call(chain.client, { account: account.address, to, data, value, gas, blockTag });
  } catch (cause) {
    // A node that fails is not a call that fails.
    if (!hasReverted(cause)) throw cause;
    const error = await parcel.rehearse(blockTag).then(() => undefined, explainError);
    // A Live turn is first allowed in the block after the one that dealt it.
    if (error?.code === 'TurnTooEarly' && blockTag === 'latest')
      return simulate(context, parcel, 'pending');
    const isNamed = error && error.code !== 'unknown' && error.code !== 'offline';
    throw new Refusal('would-revert', isNamed ? error.message : 'This call would fail.');
  }
}

/** Gives a request its share of the budget and its nonce, and saves its signed transaction, all or none. */
function admit(
  context: Context,
  parcel: Parcel,
  subject: Subject & { slot: string },
  caller: Caller,
  head: Head,
): Promise<Relay> {
  const { id, to, data, value = 0n, gas, deadline } = parcel;
  const { slot, player } = subject;
  const { origin } = caller;
  const { limits, account } = context;
  return withBooks(context.db, async (db) => {
    const isRival = and(eq(relays.slot, slot), gte(relays.deadline, head.now));
    if ((await db.$count(relays, and(isRival, inArray(relays.state, ['open', 'done'])))) > 0)
      throw new Refusal('nonce-taken', 'An earlier request from this account is on its way.');

    const books = await readBooks({ ...context, db }, head.day, subject, caller);
    const { share, isNewCharge } = decide({ books, head, limits }, { ...subject, ...caller, gas });
    const chargeId = isNewCharge ? await addCharge(db, subject, caller, head) : books.charge?.id;

    const nonce = await findNextNonce({ ...context, db }, head);
    const draft = { to, data, value, gasLimit: gas, nonce, deadline, hashes: [] };
    const [relay] = await db
      .insert(relays)
      .values({
        ...{ id, slot, state: 'open', day: head.day, player, origin, share, chargeId },
        ...{ gas, cost: gas * limits.maxPrice, sponsor: account.address },
        ...draft,
        ...(await signVersion(context, head, draft, offerFees(context, head))),
      })
      .returning();
    return relay!;
  });
}

/** Takes a request on, or finds that it has been. Once this returns, no crash can lose it. A new one comes with its `head`. */
export async function accept(
  context: Context,
  parcel: Parcel,
  caller: Caller,
): Promise<{ relay: Relay; head?: Head }> {
  const known = await findRelay(context.db, parcel);
  if (known) return { relay: known };
  try {
    const reads = [context.readHead(), parcel.readSubject(), simulate(context, parcel)] as const;
    // Awaited in turn, so that the plainest reason is the one given.
    await Promise.allSettled(reads);
    const head = await reads[0];
    checkDeadline(parcel, head);
    const asked = await reads[1];
    await reads[2];
    const [subject, sent] = await seekRepayment(context, head, asked, parcel);
    return { relay: await admit(context, sent, subject, caller, head), head };
  } catch (error) {
    // A twin of this request may have got in meanwhile, and be the very reason.
    const twin = await findRelay(context.db, parcel);
    if (twin) return { relay: twin };
    throw error;
  }
}
