import { isAddressEqual, type Hash } from 'viem';
import { getTransaction, getTransactionCount } from 'viem/actions';
import { BlokazError, explainError } from '../errors.ts';
import {
  blocks,
  checkPatience,
  explainRevert,
  pause,
  rest,
  saveFlight,
  type Job,
} from './sending.ts';
import { look } from './checkPending.ts';
import type { Progress } from './order.ts';
import { judge, QUIET_LOOKS, UNSURE_BLOCKS, type Evidence, type Verdict } from './verdict.ts';

/** What a wallet said to a request: for one transaction, for a batch, or that it takes no batches. */
export interface Reply {
  hash?: Hash;
  hasEnded?(): Promise<boolean>;
  isUnsupported?: boolean;
}

/** What the wallet has said so far, and when it last spoke. */
interface Heard extends Reply {
  at: number;
  isAsking: boolean;
  error?: BlokazError;
  hasBatchEnded?: boolean;
}

type Trace = Pick<Evidence, 'sighting' | 'wasSeen' | 'quietLooks'>;

/** After this long, a request that was never sent is taken to be gone from the wallet. */
const FORGET_BLOCKS = 3600;
/** The errors with which a wallet has certainly sent nothing. */
const REFUSALS = ['rejected', 'wallet-busy', 'no-funds', 'wrong-chain'];

/** Looks at the flight, and also at whether the node has a transaction of it waiting. */
async function survey(job: Job, before: Trace): Promise<Trace> {
  const { client } = job.blokaz;
  const [flight, address] = [job.flight!, job.order.from];
  const [hash] = flight.hashes;
  const [sighting, sent, queued, transaction] = await Promise.all([
    look(job, flight),
    getTransactionCount(client, { address }),
    getTransactionCount(client, { address, blockTag: 'pending' }),
    hash && getTransaction(client, { hash }).catch(() => undefined),
  ]);
  const isOwn = transaction !== undefined && isAddressEqual(transaction.from, address);
  if (isOwn) job.flight = { ...job.flight!, nonce: transaction.nonce };
  const isQueued = transaction !== undefined || queued > Math.max(sent, flight.nonce);
  return {
    sighting,
    wasSeen: before.wasSeen || isOwn,
    quietLooks: isQueued ? 0 : before.quietLooks + 1,
  };
}

function weigh(job: Job, trace: Trace, heard: Heard): Verdict {
  const { steps } = job.flight!;
  const waited = (Date.now() - heard.at) / blocks(job, 1);
  const how = heard.error ? 'error' : heard.hasBatchEnded && 'status';
  return judge({
    ...trace,
    waited,
    ending: how ? { how, ago: waited } : undefined,
    isBatch: steps.length > 1,
    hasBegun: steps.some((step) => job.done.has(step)),
    canHappenTwice: job.order.canHappenTwice,
  });
}

/** Watches the chain until the flight has ended, or until `isOver` says to stop. */
async function watch(
  job: Job,
  heard: Heard,
  {
    part,
    answer,
    isOver,
  }: { part?: Progress['part']; answer?: Promise<unknown>; isOver(trace: Trace): boolean },
): Promise<void> {
  let trace: Trace = { sighting: 'open', wasSeen: false, quietLooks: 0 };
  for (
    const since = Date.now();
    ;
    await rest(job, Math.max(since, heard.at), heard.isAsking ? answer : undefined)
  ) {
    if (heard.isAsking) await pause(job, blocks(job, 1), answer);
    else checkPatience(job, Math.max(since, heard.at));
    if (heard.isUnsupported) break;
    if (heard.error && REFUSALS.includes(heard.error.code)) {
      job.flight = undefined;
      throw heard.error;
    }
    if (!heard.hasBatchEnded) {
      const note = (hasBatchEnded: boolean): unknown =>
        hasBatchEnded &&
        !heard.hasBatchEnded &&
        Object.assign(heard, { hasBatchEnded, at: Date.now() });
      heard.hasEnded?.().then(note, () => undefined);
    }

    const seen = await survey(job, trace).catch(() => undefined);
    if (!seen) continue;
    trace = seen;
    if (trace.sighting === 'reverted') return explainRevert(job, job.flight!.steps[0]!);
    if (trace.sighting === 'done' || isOver(trace)) break;

    const verdict = weigh(job, trace, heard);
    if (verdict === 'fall-back') break;
    if (verdict === 'cancelled') {
      job.flight = undefined;
      throw new BlokazError(
        'cancelled',
        'This was cancelled in your wallet, so it did not go through.',
      );
    }
    if (verdict === 'erred') {
      if (job.order.canHappenTwice) saveFlight(job, { ...job.flight!, hasErred: true });
      else job.flight = undefined;
      throw heard.error;
    }
    const stage = verdict === 'unsure' ? verdict : 'sent';
    if (verdict !== 'wait')
      job.onProgress?.({ stage, part, hash: job.flight!.hashes[0], isSlow: verdict === 'slow' });
  }
  job.flight = undefined;
}

/** Follows a request that has just gone to the wallet: on the chain, and by what the wallet says. */
export async function watchRequest(
  job: Job,
  reply: Promise<Reply>,
  part: Progress['part'],
): Promise<void> {
  const heard: Heard = { at: Date.now(), isAsking: true };
  let isWatching = true;
  function hear(said: Partial<Heard>): void {
    Object.assign(heard, said, { at: Date.now(), isAsking: false });
    if (said.hash) job.onSent?.(said.hash);
    if (!isWatching || !job.flight || job.signal?.aborted) return;
    if (said.hash) saveFlight(job, { ...job.flight, hashes: [said.hash] });
    const hasSent = !said.error && !said.isUnsupported;
    job.onProgress?.(hasSent ? { stage: 'sent', part, hash: said.hash } : { stage: 'preparing' });
  }
  const answer = reply.then(hear, (cause) => hear({ error: explainError(cause) }));
  job.onProgress?.({ stage: 'asking', part });
  await watch(job, heard, { part, answer, isOver: () => false }).finally(
    () => (isWatching = false),
  );
}

/** Follows a flight that was found saved, of which only the chain can tell. */
export function watchSaved(job: Job, mayResend: boolean): Promise<void> {
  const { at, hashes } = job.flight!;
  if (hashes.length > 0) job.onProgress?.({ stage: 'sent', hash: hashes[0] });

  function isOver({ quietLooks, wasSeen }: Trace): boolean {
    const saved = job.outbox.get(job.order.topic)?.flight;
    // The tab that asked may have heard from the wallet by now, or gone on to its next step.
    if (saved?.at !== at) return true;
    if (!wasSeen) job.flight = saved;
    if (quietLooks < QUIET_LOOKS) return false;
    const isForgotten = Math.abs(Date.now() - at) > blocks(job, FORGET_BLOCKS);
    if (isForgotten || mayResend) job.order.hasLooseEnd = !isForgotten;
    return isForgotten || mayResend;
  }
  // It has had its time, unless it left only a moment ago.
  return watch(
    job,
    { at: Math.min(at, Date.now()) - blocks(job, UNSURE_BLOCKS - 3), isAsking: false },
    { isOver },
  );
}
