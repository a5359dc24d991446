import type { Blokaz } from '../blokaz.ts';
import { BlokazError } from '../errors.ts';
import { getChainTime } from '../getChainTime.ts';
import {
  checkPatience,
  rehearse,
  rest,
  saveFlight,
  tryUnpaid,
  type Carrier,
  type Job,
} from './job.ts';
import { look } from './look.ts';
import { countForwarded, getForwarder, signCall } from './signCall.ts';
import { switchWallet } from './switchWallet.ts';

/** Hands the signed call to the relay, if there is one, and follows it until it is done or can never be. */
async function deliver(job: Job): Promise<void> {
  const flight = job.flight!;
  const signed = flight.signed!;
  const forwarder = await getForwarder(job.blokaz);
  /** A call that has expired is as lost as one whose nonce is used. */
  async function countSpent(chain: Blokaz): Promise<number> {
    const [count, now] = await Promise.all([
      countForwarded(chain, forwarder, signed.from),
      getChainTime(chain),
    ]);
    return now > signed.deadline ? Infinity : Number(count);
  }

  let isDelivered = !job.relay;
  let refusal: unknown;
  for (const since = Date.now(); ; await rest(job, since)) {
    const sighting = await look(job, flight, countSpent).catch(() => undefined);
    if (sighting && sighting !== 'open') job.flight = undefined;
    if (sighting === 'done') return;
    if (!job.flight)
      throw new BlokazError(
        'stopped',
        'What you signed can no longer be sent, and had no effect. Try again.',
      );
    // The order stays, since the relay may send it whatever it has said.
    if (refusal) throw refusal;
    checkPatience(job, since);
    if (isDelivered) continue;
    isDelivered = true;
    job.onProgress?.({ stage: 'sent' });
    job.relay!(signed).catch((error) => (refusal = error));
  }
}

/** The player only signs, and someone else sends that to the forwarder and pays the fee. */
export const byRelay: Carrier = {
  async send(job, [index]) {
    const { blokaz, wallet, steps } = job;
    const step = steps[index!]!;
    if (step.value) throw new BlokazError('unknown', 'A signed call cannot carry CELO.');
    const forwarder = (job.forwarder = await getForwarder(blokaz));
    const prompts = wallet.account.type !== 'local';

    if (step.withPermit) {
      await step.check?.(blokaz);
      await tryUnpaid(job, step);
      if (prompts) await switchWallet(job, wallet);
      job.onProgress?.({ stage: 'asking', part: [1, 2] });
      steps[index!] = await step.withPermit(blokaz, wallet);
    }
    const gas = await rehearse(job, [index!]);
    if (gas === undefined) return;
    if (prompts) await switchWallet(job, wallet);
    job.onProgress?.({ stage: 'asking', part: step.withPermit && [2, 2] });
    const { to, data } = steps[index!]!;
    const signed = await signCall(blokaz, wallet, {
      forwarder,
      to,
      data: data!,
      gas: (gas * 13n) / 10n,
    });

    saveFlight(job, {
      steps: [index!],
      nonce: Number(signed.nonce),
      hashes: [],
      signed,
      at: Date.now(),
    });
    await deliver(job);
  },

  resume: deliver,
};
