import { explainError, SIGNATURE_SECONDS } from '@blokaz/sdk';
import { and, eq, gte, inArray } from 'drizzle-orm';
import { call } from 'viem/actions';
import type { Db } from '../db/database.ts';
import { relays, type Relay } from '../db/schema/sponsor.ts';
import { refusal } from '../http/refusal.ts';
import { addCharge } from './charges.ts';
import type { Caller, SponsorContext } from './context.ts';
import type { Head } from './head.ts';
import { decide } from './policy.ts';
import type { Purpose } from './purpose.ts';
import { seekRepayment } from './repayment.ts';
import type { SponsorRequest } from './request.ts';
import { readSpending, withSpendingLock } from './spending.ts';
import { findNextNonce, hasReverted, offerFees, signVersion } from './transaction.ts';

/** A request needs time to reach a block, and its signer's node may be a little ahead of ours. */
const LIFE_SECONDS = { least: 10, most: SIGNATURE_SECONDS + 30 };

async function findRelay(db: Db, { id }: SponsorRequest): Promise<Relay | undefined> {
  return (await db.select().from(relays).where(eq(relays.id, id)))[0];
}

function checkDeadline({ deadline }: SponsorRequest, { now }: Head): void {
  if (deadline < now + LIFE_SECONDS.least) throw refusal('expired.too-soon');
  if (deadline > now + LIFE_SECONDS.most) throw refusal('bad-deadline');
}

/** Runs the very transaction that would be sent. Only if that fails is the contract asked why. */
async function simulate(
  context: SponsorContext,
  request: SponsorRequest,
  blockTag: 'latest' | 'pending' = 'latest',
): Promise<void> {
  const { chain, account } = context;
  const { to, data, value, gas } = request;
  try {
    await call(chain.client, { account: account.address, to, data, value, gas, blockTag });
  } catch (cause) {
    // A node that fails is not a call that fails.
    if (!hasReverted(cause)) throw cause;
    const error = await request.tryDirectly(blockTag).then(() => undefined, explainError);
    // A Live turn is first allowed in the block after the one that dealt it.
    if (error?.code === 'TurnTooEarly' && blockTag === 'latest')
      return simulate(context, request, 'pending');
    const isNamed = error && error.code !== 'unknown' && error.code !== 'offline';
    throw isNamed
      ? refusal('would-revert.explained', { detail: error.message, error: error.reason })
      : refusal('would-revert');
  }
}

/** Gives a request its share of the budget and its nonce, and saves its signed transaction, all or none. */
function admit(
  context: SponsorContext,
  request: SponsorRequest,
  purpose: Purpose & { slot: string },
  caller: Caller,
  head: Head,
): Promise<Relay> {
  const { id, to, data, value = 0n, gas, deadline } = request;
  const { slot, player } = purpose;
  const { origin } = caller;
  const { limits, account } = context;
  return withSpendingLock(context.db, async (db) => {
    const isRival = and(eq(relays.slot, slot), gte(relays.deadline, head.now));
    if ((await db.$count(relays, and(isRival, inArray(relays.state, ['open', 'done'])))) > 0)
      throw refusal('nonce-taken.earlier');

    const spending = await readSpending({ ...context, db }, head.day, purpose, caller);
    const { share, isNewCharge } = decide(
      { spending, head, limits },
      { ...purpose, ...caller, gas },
    );
    const chargeId = isNewCharge ? await addCharge(db, purpose, caller, head) : spending.charge?.id;

    const nonce = await findNextNonce({ ...context, db }, head);
    const draft = { to, data, value, gasLimit: gas, nonce, deadline, hashes: [] };
    const [relay] = await db
      .insert(relays)
      .values({
        id,
        slot,
        state: 'open',
        day: head.day,
        player,
        origin,
        share,
        chargeId,
        gas,
        cost: gas * limits.maxPrice,
        sponsor: account.address,
        ...draft,
        ...(await signVersion(context, head, draft, offerFees(context, head))),
      })
      .returning();
    return relay!;
  });
}

/** Takes a request on, or finds that it has been. Once this returns, no crash can lose it. A new one comes with its `head`. */
export async function accept(
  context: SponsorContext,
  request: SponsorRequest,
  caller: Caller,
): Promise<{ relay: Relay; head?: Head }> {
  const known = await findRelay(context.db, request);
  if (known) return { relay: known };
  try {
    const reads = [context.readHead(), request.readPurpose(), simulate(context, request)] as const;
    // Awaited in turn, so that the plainest reason is the one given.
    await Promise.allSettled(reads);
    const head = await reads[0];
    checkDeadline(request, head);
    const asked = await reads[1];
    await reads[2];
    const [purpose, sent] = await seekRepayment(context, head, asked, request);
    return { relay: await admit(context, sent, purpose, caller, head), head };
  } catch (error) {
    // A twin of this request may have got in meanwhile, and be the very reason.
    const twin = await findRelay(context.db, request);
    if (twin) return { relay: twin };
    throw error;
  }
}
