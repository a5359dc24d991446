import type { Hash } from 'viem';
import { getTransaction, getTransactionCount } from 'viem/actions';
import { BlokazError, explainError } from '../errors.ts';
import { blocks, checkPatience, explainRevert, pause, rest, saveFlight, type Job } from './job.ts';
import { look, type Sighting } from './look.ts';
import type { Progress } from './order.ts';

/** What a wallet said to a request: for one transaction, for a batch, or that it takes no batches. */
export interface Reply {
  hash?: Hash;
  hasEnded?(): Promise<boolean>;
  isUnsupported?: boolean;
}

interface Watch {
  /** Missing after a reload, when only the chain can tell what the wallet did. */
  reply?: Promise<Reply>;
  part?: Progress['part'];
  mayResend?: boolean;
}

/** Wallets report errors for what they did send, so an error gets this long to turn out wrong. */
const DOUBT_BLOCKS = 6;
/** After this long with no trace of a transaction, the player may ask again. */
const UNSURE_BLOCKS = 15;
/** After this long, a request that was never sent is taken to be gone from the wallet. */
const FORGET_BLOCKS = 3600;
/** That nothing shows of a transaction is believed only of this many looks in a row. */
const QUIET_LOOKS = 3;
/** The errors with which a wallet has certainly sent nothing. */
const REFUSALS = ['rejected', 'wallet-busy', 'no-funds', 'wrong-chain'];

/** Looks at the flight, and also at whether the node has a transaction of it waiting. */
async function survey(
  job: Job,
): Promise<{ sighting: Sighting; isQueued: boolean; nonce?: number }> {
  const { client } = job.blokaz;
  const [flight, address] = [job.flight!, job.order.from];
  const [hash] = flight.hashes;
  const [sighting, sent, queued, transaction] = await Promise.all([
    look(job, flight),
    getTransactionCount(client, { address }),
    getTransactionCount(client, { address, blockTag: 'pending' }),
    hash && getTransaction(client, { hash }).catch(() => undefined),
  ]);
  const isOwn = transaction?.from.toLowerCase() === address.toLowerCase();
  return {
    sighting,
    isQueued: transaction !== undefined || queued > Math.max(sent, flight.nonce),
    nonce: isOwn ? transaction.nonce : undefined,
  };
}

/**
 * Watches the chain, and listens to the wallet meanwhile. It returns when the flight has landed, or
 * when what is left of it may be asked for again.
 */
export async function watchWallet(job: Job, { reply, part, mayResend }: Watch): Promise<void> {
  const isBatch = job.flight!.steps.length > 1;
  let since = Date.now();
  let said: Reply | undefined;
  let error: BlokazError | undefined;
  /** When the wallet owned up to an error, or to the end of its batch. */
  let endedAt: number | undefined;
  let isNonceKnown = false;
  let quietLooks = 0;
  let isOver = false;

  const answered = reply
    ?.then(
      (answer) => {
        said = answer;
        if (answer.hash) job.onSent?.(answer.hash);
        if (isOver || answer.isUnsupported) return;
        if (answer.hash) saveFlight(job, { ...job.flight!, hashes: [answer.hash] });
        report('sent');
      },
      (cause) => {
        [error, endedAt] = [explainError(cause), Date.now()];
        if (!isOver) report('preparing');
      },
    )
    .catch(() => undefined)
    .then(() => (since = Date.now()));
  const isAsking = (): boolean => reply !== undefined && !said && !error;
  const report = (stage: Progress['stage']): void =>
    job.onProgress?.({ stage, part, hash: job.flight!.hashes[0] });

  /** Returns whether there is nothing more to wait for. */
  async function turn(): Promise<boolean> {
    if (said?.isUnsupported) return true;
    if (error && REFUSALS.includes(error.code)) {
      job.flight = undefined;
      throw error;
    }
    said?.hasEnded?.().then(
      (hasEnded) => hasEnded && (endedAt ??= Date.now()),
      () => undefined,
    );

    // The tab that asked may have heard from the wallet by now.
    const saved = reply ? undefined : job.outbox.get(job.order.topic)?.flight;
    if (saved?.at === job.flight!.at && !isNonceKnown) job.flight = saved;

    const surveyed = job.flight!;
    const seen = await survey(job).catch(() => undefined);
    if (seen?.sighting === 'done') return true;
    if (!seen || surveyed !== job.flight) return false;
    const { hashes, at, steps } = surveyed;
    if (seen.sighting === 'reverted') return explainRevert(job, steps[0]!).then(() => true);
    if (seen.nonce !== undefined && !isNonceKnown) {
      [job.flight, isNonceKnown] = [{ ...surveyed, nonce: seen.nonce }, true];
      if (seen.nonce !== surveyed.nonce) return false;
    }
    const waited = Date.now() - since;
    // A nonce that is only presumed may have gone to something else, with ours still on its way.
    const isSure = isNonceKnown || (!job.order.canHappenTwice && waited > blocks(job, 3));
    if (seen.sighting === 'displaced' && hashes.length > 0 && isSure && !seen.isQueued) {
      job.flight = undefined;
      throw new BlokazError(
        'cancelled',
        'This was cancelled in your wallet, so it did not go through.',
      );
    }
    if (seen.isQueued) report('sent');
    quietLooks = seen.isQueued ? 0 : quietLooks + 1;
    if (quietLooks < QUIET_LOOKS) return false;

    if (endedAt && Date.now() - endedAt > blocks(job, DOUBT_BLOCKS)) {
      if (isBatch) return true;
      saveFlight(job, { ...surveyed, hasErred: true });
      if (!job.order.canHappenTwice) job.flight = undefined;
      throw error;
    }
    if (mayResend) return (job.order.hasLooseEnd = true);
    // Another tab has seen this flight to its end, or sent the next.
    if (!reply && job.outbox.get(job.order.topic)?.flight.at !== at) return true;
    if (!reply && Math.abs(Date.now() - at) > blocks(job, FORGET_BLOCKS)) {
      job.order.hasLooseEnd = false;
      return true;
    }
    // A flight that was found saved has had its time, unless it left only a moment ago.
    const age = reply ? waited : Math.abs(Date.now() - at) + blocks(job, UNSURE_BLOCKS - 3);
    if (age > blocks(job, UNSURE_BLOCKS)) report('unsure');
    return false;
  }

  try {
    report(reply ? 'asking' : job.flight!.hashes.length > 0 ? 'sent' : 'preparing');
    for (;;) {
      if (isAsking()) await pause(job, blocks(job, 1), answered);
      if (await turn()) break;
      if (!isAsking()) checkPatience(job, since);
      if (!error || !REFUSALS.includes(error.code))
        await rest(job, since, isAsking() ? answered : undefined);
    }
    job.flight = undefined;
  } finally {
    isOver = true;
  }
}
