import { isAddressEqual, type Hash } from 'viem';
import { getTransaction, getTransactionCount } from 'viem/actions';
import { BlokazError, explainError, problem } from '../errors.ts';
import { blocksToMs } from '../lag.ts';
import { checkPending } from './checkPending.ts';
import type { Progress } from './order.ts';
import {
  checkPatience,
  explainRevert,
  hasYetToPay,
  pause,
  rest,
  saveFlight,
  type Sending,
} from './sending.ts';
import { judge, QUIET_LOOKS, UNSURE_BLOCKS, type Evidence, type Verdict } from './verdict.ts';

/**
 * A wallet's response to a request: a transaction's hash, a way to poll a batch, or
 * that it does not support batches.
 */
export interface Reply {
  hash?: Hash;
  readEnding?(): Promise<Progress['batchEnding']>;
  isUnsupported?: boolean;
}

/** What the wallet has reported so far, and when it last responded. */
interface Heard extends Reply {
  at: number;
  isAsking: boolean;
  error?: BlokazError;
  /** The response came too soon for anyone to have answered a prompt. */
  wasInstant?: boolean;
  batchEnding?: Progress['batchEnding'];
}

type Trace = Pick<Evidence, 'state' | 'wasSeen' | 'quietLooks'>;

/** After this long, a request that was never sent is assumed to be gone from the wallet. */
const FORGET_BLOCKS = 3600;
/** Nobody reads and confirms a prompt in less. */
const PROMPT_MS = 800;
/** The errors that mean for certain that the wallet sent nothing. */
const REFUSALS = ['rejected', 'no-funds', 'wrong-chain'];

/** A wallet that is busy says so at once. Later, the same code may come from a node that has the transaction. */
function hasRefused({ error, wasInstant }: Heard): boolean {
  return error?.code === 'wallet-busy' ? wasInstant! : REFUSALS.includes(error?.code ?? '');
}

/** Polls once: checks the flight's state, and whether the node has a pending transaction that could belong to it. */
async function survey(sending: Sending, before: Trace): Promise<Trace> {
  const { client } = sending.blokaz;
  const flight = sending.flight!;
  const address = sending.order.from;
  const [hash] = flight.hashes;
  const [state, sent, queued, transaction] = await Promise.all([
    checkPending(sending, flight),
    getTransactionCount(client, { address }),
    getTransactionCount(client, { address, blockTag: 'pending' }),
    hash && getTransaction(client, { hash }).catch(() => undefined),
  ]);
  const isOwn = transaction !== undefined && isAddressEqual(transaction.from, address);
  if (isOwn) sending.flight = { ...sending.flight!, nonce: transaction.nonce };
  const isQueued = transaction !== undefined || queued > Math.max(sent, flight.nonce);
  return {
    state,
    wasSeen: before.wasSeen || isOwn,
    quietLooks: isQueued ? 0 : before.quietLooks + 1,
  };
}

/** @param lookedAt When the last poll began. Its answer may come late, and says nothing of the time since. */
function weigh(sending: Sending, trace: Trace, heard: Heard, lookedAt: number): Verdict {
  const { steps } = sending.flight!;
  const waited = (lookedAt - heard.at) / blocksToMs(sending.blokaz, 1);
  const error = heard.wasInstant ? 'instant-error' : 'error';
  const how = heard.error ? error : heard.batchEnding && 'status';
  return judge({
    ...trace,
    waited,
    ending: how ? { how, ago: waited } : undefined,
    isBatch: steps.length > 1,
    hasBegun: steps.some((step) => sending.done.has(step)),
  });
}

/** Watches the chain until the flight has ended, or until `isOver` says to stop. */
async function watch(
  sending: Sending,
  heard: Heard,
  {
    part,
    answer,
    isOver,
  }: { part?: Progress['part']; answer?: Promise<unknown>; isOver(trace: Trace): boolean },
): Promise<void> {
  let trace: Trace = { state: 'open', wasSeen: false, quietLooks: 0 };
  let lookedAt = 0;
  for (
    const since = Date.now();
    ;
    await rest(sending, Math.max(since, heard.at), heard.isAsking ? answer : undefined)
  ) {
    if (heard.isAsking) await pause(sending, blocksToMs(sending.blokaz, 1), answer);
    else checkPatience(sending, Math.max(since, heard.at));
    if (heard.isUnsupported) break;
    if (hasRefused(heard)) {
      sending.flight = undefined;
      throw heard.error;
    }
    if (!heard.batchEnding) {
      const note = (batchEnding: Progress['batchEnding']): unknown =>
        batchEnding && !heard.batchEnding && Object.assign(heard, { batchEnding, at: Date.now() });
      heard.readEnding?.().then(note, () => undefined);
    }

    // Polls from before the wallet last spoke could not have seen what it sent then.
    if (heard.at >= lookedAt) trace.quietLooks = 0;
    lookedAt = Date.now();
    const seen = await survey(sending, trace).catch(() => undefined);
    if (!seen) continue;
    trace = seen;
    if (trace.state === 'reverted') return explainRevert(sending, sending.flight!.steps[0]!);
    if (trace.state === 'done' || isOver(trace)) break;

    const verdict = weigh(sending, trace, heard, lookedAt);
    if (verdict === 'fall-back') break;
    if (verdict === 'cancelled') {
      sending.flight = undefined;
      throw new BlokazError(problem('cancelled'));
    }
    if (verdict === 'erred') {
      // It may still land, so keep what could cost money. A batch is kept so that the next try goes step by step.
      if (sending.order.canHappenTwice || hasYetToPay(sending) || sending.flight!.steps.length > 1)
        saveFlight(sending, { ...sending.flight!, hasErred: true });
      else sending.flight = undefined;
      throw heard.error;
    }
    const stage = verdict === 'unsure' ? verdict : 'sent';
    if (verdict !== 'wait')
      sending.onProgress?.({
        stage,
        part,
        hash: sending.flight!.hashes[0],
        isSlow: verdict === 'slow',
        batchEnding: heard.batchEnding,
      });
  }
  sending.flight = undefined;
}

/** Follows a request that has just been made to the wallet, using both the chain and the wallet's response. */
export async function watchRequest(
  sending: Sending,
  reply: Promise<Reply>,
  part: Progress['part'],
): Promise<void> {
  const heard: Heard = { at: Date.now(), isAsking: true };
  let isWatching = true;
  function hear(said: Partial<Heard>): void {
    const at = Date.now();
    Object.assign(heard, said, { at, isAsking: false, wasInstant: at - heard.at < PROMPT_MS });
    if (said.hash) sending.onSent?.(said.hash);
    if (!isWatching || !sending.flight || sending.signal?.aborted) return;
    if (said.hash) saveFlight(sending, { ...sending.flight, hashes: [said.hash] });
    const hasSent = !said.error && !said.isUnsupported;
    sending.onProgress?.(
      hasSent ? { stage: 'sent', part, hash: said.hash } : { stage: 'preparing' },
    );
  }
  const answer = reply.then(hear, (cause) => hear({ error: explainError(cause) }));
  sending.onProgress?.({ stage: 'asking', part });
  await watch(sending, heard, { part, answer, isOver: () => false }).finally(
    () => (isWatching = false),
  );
}

/** Follows a flight from the outbox. The wallet's response is not available here, so only the chain is watched. */
export function watchSaved(sending: Sending, mayResend: boolean): Promise<void> {
  const { at, hashes } = sending.flight!;
  if (hashes.length > 0) sending.onProgress?.({ stage: 'sent', hash: hashes[0] });

  function isOver({ quietLooks, wasSeen }: Trace): boolean {
    const saved = sending.outbox.get(sending.order.topic)?.flight;
    // The tab that made the request may have had the wallet's response by now, or moved on to the next step.
    if (saved?.at !== at) return true;
    if (!wasSeen) sending.flight = saved;
    if (quietLooks < QUIET_LOOKS) return false;
    const isForgotten = Math.abs(Date.now() - at) > blocksToMs(sending.blokaz, FORGET_BLOCKS);
    if (isForgotten || mayResend) sending.order.hasLooseEnd = !isForgotten;
    return isForgotten || mayResend;
  }
  // Backdate the request, so that one with no trace is reported as `unsure` once it is 3 blocks old.
  return watch(
    sending,
    {
      at: Math.min(at, Date.now()) - blocksToMs(sending.blokaz, UNSURE_BLOCKS - 3),
      isAsking: false,
    },
    { isOver },
  );
}
