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

/**
 * How far ahead a request's deadline may be. The minimum leaves time to reach a block, and the maximum allows for a
 * signer whose node is a little ahead of ours.
 */
const LIFE_SECONDS = { least: 10, most: SIGNATURE_SECONDS + 30 };

async function findRelay(db: Db, { id }: SponsorRequest): Promise<Relay | undefined> {
  return (await db.select().from(relays).where(eq(relays.id, id)))[0];
}

function checkDeadline({ deadline }: SponsorRequest, { now }: Head): void {
  if (deadline < now + LIFE_SECONDS.least) throw refusal('expired.too-soon');
  if (deadline > now + LIFE_SECONDS.most) throw refusal('bad-deadline');
}

/**
 * Simulates the exact transaction that would be sent. If it reverts, simulates the inner call alone to get the
 * contract's own error.
 */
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
    // An RPC failure is passed on, so that it is not reported as a revert.
    if (!hasReverted(cause)) throw cause;
    const error = await request.tryDirectly(blockTag).then(() => undefined, explainError);
    // A Live turn is allowed only from the block after the one that dealt it, so retry against the pending block.
    if (error?.code === 'TurnTooEarly' && blockTag === 'latest')
      return simulate(context, request, 'pending');
    const isNamed = error && error.code !== 'unknown' && error.code !== 'offline';
    throw isNamed
      ? refusal('would-revert.explained', { detail: error.message, error: error.reason })
      : refusal('would-revert');
  }
}

/**
 * In one database transaction: reserves a request's fee from the budget, gives it a nonce, and saves its signed
 * transaction.
 */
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

/**
 * Accepts a request, or returns its saved row if it was accepted before. Once this returns, a crash cannot lose the
 * request. `head` is returned only for a newly accepted one.
 */
export async function accept(
  context: SponsorContext,
  request: SponsorRequest,
  caller: Caller,
): Promise<{ relay: Relay; head?: Head }> {
  const known = await findRelay(context.db, request);
  if (known) return { relay: known };
  try {
    const reads = [
      context.readHead(),
      request.readPurpose(caller),
      simulate(context, request),
    ] as const;
    // The reads run in parallel, but their results are checked in a fixed order, so that the most basic problem is
    // the one reported.
    await Promise.allSettled(reads);
    const head = await reads[0];
    checkDeadline(request, head);
    const asked = await reads[1];
    await reads[2];
    const [purpose, sent] = await seekRepayment(context, head, asked, request);
    return { relay: await admit(context, sent, purpose, caller, head), head };
  } catch (error) {
    // A duplicate of this request may have been accepted meanwhile, which could be what caused this error.
    const twin = await findRelay(context.db, request);
    if (twin) return { relay: twin };
    throw error;
  }
}
