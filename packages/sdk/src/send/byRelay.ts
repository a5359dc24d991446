import type { Hash } from 'viem';
import type { Blokaz } from '../blokaz.ts';
import { BlokazError, explainError, problem, ServerRefusal } from '../errors.ts';
import { getChainTime } from '../getChainTime.ts';
import { blocksToMs } from '../lag.ts';
import { askToSign } from './askToSign.ts';
import { checkPending } from './checkPending.ts';
import { countForwarded, getForwarder } from './forwarder.ts';
import type { Progress, Sent } from './order.ts';
import {
  checkPatience,
  findDue,
  readPatiently,
  rest,
  saveFlight,
  simulate,
  tryUnpaid,
  type Sender,
  type Sending,
} from './sending.ts';
import { signCall } from './signCall.ts';

/** A call that has not landed is sent to the relay again after this long. Repeating it makes no second transaction. */
const REMIND_BLOCKS = 5;
/**
 * A call that has not landed after this long is reported as refused, so that a player with a deadline
 * can send it without the relay.
 */
const STALL_BLOCKS = 10;
/**
 * The delays before retrying after the first few refusals. The player is not told of these refusals, which may
 * only mean a lost response or a lagging node.
 */
const QUIET_RETRY_BLOCKS = [0.3, 0.7, 1.5];

/**
 * Drops the flight and throws if the refused call would fail anyway. An action that can happen twice is never
 * dropped before its signature expires, since the relay may still send a call that it has refused.
 */
async function dropIfHopeless(sending: Sending, refusal: ServerRefusal): Promise<void> {
  const { steps } = sending.flight!;
  const step = sending.steps[steps[0]!]!;
  if (sending.order.canHappenTwice) return;
  const error = await Promise.all([step.check?.(sending.blokaz), tryUnpaid(sending, step)]).then(
    () => (refusal.code === 'reverted' ? refusal : undefined),
    explainError,
  );
  if (!error || error.code === 'offline') return;
  if ((await findDue(sending, steps).catch(() => [])).length === 0) return;
  sending.flight = undefined;
  throw error;
}

/** Sends the signed call to the relay, if there is one, and polls until it has landed or can no longer land. */
async function deliver(sending: Sending): Promise<void> {
  const flight = sending.flight!;
  const signed = flight.signed!;
  sending.onProgress?.({ stage: 'sent' });
  // The call may land at any time, so keep retrying this read through a network outage.
  const forwarder = (sending.forwarder ??= await readPatiently(sending, () =>
    getForwarder(sending.blokaz),
  ));
  let hasExpired = false;
  /**
   * How many of the signer's forwarder nonces are used. Once the call has expired this is `Infinity`, so that
   * `checkPending` treats it like a call whose nonce was taken.
   */
  async function countSpent(chain: Blokaz): Promise<number> {
    const [count, now] = await Promise.all([
      countForwarded(chain, forwarder, signed.from),
      getChainTime(chain),
    ]);
    hasExpired = now > signed.deadline;
    return hasExpired ? Infinity : Number(count);
  }

  /**
   * The hash that the relay reported. It is only used to name the transaction, never
   * as proof that the step is done.
   */
  let hash: Hash | undefined;
  /** The refusal that the player has been told of. */
  let shown: ServerRefusal | undefined;
  let takenAt = Date.now();
  let failure: { error: unknown } | undefined;
  let refusals = 0;
  let handOverAt = sending.relay ? 0 : Infinity;
  async function handOver(): Promise<void> {
    handOverAt = Infinity;
    try {
      hash = ((await sending.relay!(signed)) as Sent | undefined)?.hash;
      // The relay has accepted the call after refusing it, so clear the refusal and restart the stall timer.
      if (shown && shown.code !== 'stalled') {
        shown = undefined;
        takenAt = Date.now();
      }
      if (sending.flight === flight && !shown) sending.onProgress?.({ stage: 'sent', hash });
      refusals = 0;
      handOverAt = Date.now() + blocksToMs(sending.blokaz, REMIND_BLOCKS);
    } catch (error) {
      failure = { error };
    }
  }

  async function takeRefusal(refusal: unknown): Promise<void> {
    // The order stays saved even if this throws, since the relay may still send the call.
    if (!(refusal instanceof ServerRefusal)) throw refusal;
    const quiet = refusal.until === undefined ? QUIET_RETRY_BLOCKS[refusals++] : undefined;
    handOverAt = Date.now() + blocksToMs(sending.blokaz, quiet ?? REMIND_BLOCKS);
    if (quiet) return;
    await dropIfHopeless(sending, refusal);
    if (!sending.signal) throw refusal;
    sending.onProgress?.({ stage: 'refused', refusal: (shown = refusal) });
  }

  for (const since = Date.now(); ;) {
    const handing = Date.now() >= handOverAt ? handOver() : undefined;
    await rest(sending, since, handing);
    const state = await checkPending(
      sending,
      { ...flight, hashes: hash ? [hash] : [] },
      countSpent,
    ).catch(() => undefined);
    if (state === 'done' || state === 'displaced') {
      sending.flight = undefined;
      // If another call used the nonce first, a local key returns too: it can sign again with no prompt.
      if (state === 'done' || (!hasExpired && sending.wallet?.account.type === 'local')) return;
      throw new BlokazError(problem('stopped.expired'));
    }
    const failed = failure;
    failure = undefined;
    if (failed) await takeRefusal(failed.error);
    if (!shown && sending.relay && Date.now() - takenAt > blocksToMs(sending.blokaz, STALL_BLOCKS))
      sending.onProgress?.({
        stage: 'refused',
        refusal: (shown = new ServerRefusal(problem('stalled'))),
      });
    checkPatience(sending, since);
  }
}

/** Sends through a relay: the player only signs, and someone else sends the call to the forwarder and pays the fee. */
export const byRelay: Sender = {
  async send(sending, [index]) {
    const { blokaz, wallet, steps } = sending;
    const step = steps[index!]!;
    if (step.value) throw new BlokazError(problem('unknown.signed-value'));
    const forwarder = (sending.forwarder ??= await getForwarder(blokaz));

    const { withSignature } = step;
    if (withSignature) {
      await step.check?.(blokaz);
      await tryUnpaid(sending, step);
      steps[index!] = await askToSign(sending, [1, 2], () => withSignature(blokaz, wallet));
    }
    const needed = await simulate(sending, [index!]);
    if (needed === undefined) return;
    const { to, data } = steps[index!]!;
    const call = { forwarder, to, data: data!, gas: (needed * 13n) / 10n };
    const part: Progress['part'] = steps[index!] === step ? undefined : [2, 2];
    const signed = await askToSign(sending, part, () => signCall(blokaz, wallet, call));

    const nonce = Number(signed.nonce);
    saveFlight(sending, { steps: [index!], nonce, hashes: [], signed, at: Date.now() });
    await deliver(sending);
  },

  resume: deliver,
};
