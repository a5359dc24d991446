import type { Hash } from 'viem';
import type { Blokaz } from '../blokaz.ts';
import { BlokazError, explainError, ServerRefusal } from '../errors.ts';
import { getChainTime } from '../getChainTime.ts';
import { askToSign } from './askToSign.ts';
import { countForwarded, getForwarder } from './forwarder.ts';
import {
  blocks,
  checkPatience,
  findDue,
  readPatiently,
  rehearse,
  rest,
  saveFlight,
  tryUnpaid,
} from './sending.ts';
import type { Carrier, Job } from './sending.ts';
import { look } from './checkPending.ts';
import type { Progress, Sent } from './order.ts';
import { signCall } from './signCall.ts';

/** A call that has not landed is handed over again after this long. That is still one transaction. */
const REMIND_BLOCKS = 5;
/** A call that has taken this long is reported as refused, so that a player on a clock can go round the relay. */
const STALL_BLOCKS = 10;
/** The waits after the first refusals, which may only mean a lost reply or a node that lags. */
const QUIET_RETRY_BLOCKS = [0.3, 0.7, 1.5];

const stalled = (): ServerRefusal =>
  new ServerRefusal('stalled', 'The sponsor that pays network fees is slow to send this.');

/**
 * Throws, and gives up the flight, if a refused call is not worth waiting for. One that could happen
 * twice is always waited out, since the relay may send it whatever it has said.
 */
async function dropIfHopeless(job: Job, refusal: ServerRefusal): Promise<void> {
  const { steps } = job.flight!;
  const step = job.steps[steps[0]!]!;
  if (job.order.canHappenTwice) return;
  const error = await Promise.all([step.check?.(job.blokaz), tryUnpaid(job, step)]).then(
    () => (refusal.code === 'reverted' ? refusal : undefined),
    explainError,
  );
  if (!error || error.code === 'offline') return;
  if ((await findDue(job, steps).catch(() => [])).length === 0) return;
  job.flight = undefined;
  throw error;
}

/** Hands the signed call to the relay, if there is one, and follows it until it is done or can never be. */
async function deliver(job: Job): Promise<void> {
  const flight = job.flight!;
  const signed = flight.signed!;
  job.onProgress?.({ stage: 'sent' });
  // The call may land at any time, so an outage is waited out.
  const forwarder = (job.forwarder ??= await readPatiently(job, () => getForwarder(job.blokaz)));
  let hasExpired = false;
  /** A call that has expired is as lost as one whose nonce is used. */
  async function countSpent(chain: Blokaz): Promise<number> {
    const [count, now] = await Promise.all([
      countForwarded(chain, forwarder, signed.from),
      getChainTime(chain),
    ]);
    hasExpired = now > signed.deadline;
    return hasExpired ? Infinity : Number(count);
  }

  /** Only the relay's word, so it names the transaction that did a step, and never decides that it did. */
  let hash: Hash | undefined;
  /** The refusal that the player has been told of. */
  let shown: ServerRefusal | undefined;
  let takenAt = Date.now();
  let failure: { error: unknown } | undefined;
  let [refusals, handOverAt] = [0, job.relay ? 0 : Infinity];
  async function handOver(): Promise<void> {
    handOverAt = Infinity;
    try {
      hash = ((await job.relay!(signed)) as Sent | undefined)?.hash;
      // It has been taken after a refusal, so it gets its time again.
      if (shown && shown.code !== 'stalled') [shown, takenAt] = [undefined, Date.now()];
      if (job.flight === flight && !shown) job.onProgress?.({ stage: 'sent', hash });
      [refusals, handOverAt] = [0, Date.now() + blocks(job, REMIND_BLOCKS)];
    } catch (error) {
      failure = { error };
    }
  }

  async function takeRefusal(refusal: unknown): Promise<void> {
    // The order stays, since the relay may send it whatever it has said.
    if (!(refusal instanceof ServerRefusal)) throw refusal;
    const quiet = refusal.until === undefined ? QUIET_RETRY_BLOCKS[refusals++] : undefined;
    handOverAt = Date.now() + blocks(job, quiet ?? REMIND_BLOCKS);
    if (quiet) return;
    await dropIfHopeless(job, refusal);
    if (!job.signal) throw refusal;
    job.onProgress?.({ stage: 'refused', refusal: (shown = refusal) });
  }

  for (const since = Date.now(); ;) {
    const handing = Date.now() >= handOverAt ? handOver() : undefined;
    await rest(job, since, handing);
    const sighting = await look(job, { ...flight, hashes: hash ? [hash] : [] }, countSpent).catch(
      () => undefined,
    );
    if (sighting === 'done' || sighting === 'displaced') {
      job.flight = undefined;
      // Another call of the same key took its nonce. A key signs again with no prompt.
      if (sighting === 'done' || (!hasExpired && job.wallet?.account.type === 'local')) return;
      throw new BlokazError('stopped', 'This can no longer be sent, and had no effect. Try again.');
    }
    const failed = failure;
    failure = undefined;
    if (failed) await takeRefusal(failed.error);
    if (!shown && job.relay && Date.now() - takenAt > blocks(job, STALL_BLOCKS))
      job.onProgress?.({ stage: 'refused', refusal: (shown = stalled()) });
    checkPatience(job, since);
  }
}

/** The player only signs, and someone else sends that to the forwarder and pays the fee. */
export const byRelay: Carrier = {
  async send(job, [index]) {
    const { blokaz, wallet, steps } = job;
    const step = steps[index!]!;
    if (step.value) throw new BlokazError('unknown', 'A signed call cannot carry CELO.');
    const forwarder = (job.forwarder ??= await getForwarder(blokaz));

    const { withSignature } = step;
    if (withSignature) {
      await step.check?.(blokaz);
      await tryUnpaid(job, step);
      steps[index!] = await askToSign(job, [1, 2], () => withSignature(blokaz, wallet));
    }
    const needed = await rehearse(job, [index!]);
    if (needed === undefined) return;
    const { to, data } = steps[index!]!;
    const call = { forwarder, to, data: data!, gas: (needed * 13n) / 10n };
    const part: Progress['part'] = steps[index!] === step ? undefined : [2, 2];
    const signed = await askToSign(job, part, () => signCall(blokaz, wallet, call));

    const nonce = Number(signed.nonce);
    saveFlight(job, { steps: [index!], nonce, hashes: [], signed, at: Date.now() });
    await deliver(job);
  },

  resume: deliver,
};
