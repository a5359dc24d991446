import { custom, RpcRequestError, type Transport } from 'viem';
import { getHttpRpcClient } from 'viem/utils';
import { BlokazError, isBusy, problem } from './errors.ts';
import { LAG_BLOCKS } from './lag.ts';

/** How long to collect reads for a batch: long enough for reads that were started together to share one request. */
const GATHER_MS = 8;
const MAX_BATCH = 50;
// Measured in blocks, which on Celo are seconds.
const TIMEOUT_BLOCKS = 4;
const PATIENCE_BLOCKS = 5;
const FROZEN_BLOCKS = 5;
const NO_SUCH_METHOD = -32_601;

interface Call {
  body: { method: string; params?: unknown };
  since: number;
  tries: number;
  /** The nodes that will not serve this call. */
  refusedBy: Set<string>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

interface Answer {
  id: number;
  result?: unknown;
  error?: { code: number; message: string };
}

/** Transactions are not batched: one must not wait for a slow read, nor be resent because a read was stale. */
const isWrite = ({ body }: Call): boolean => body.method.startsWith('eth_send');

/**
 * A transport for public nodes, which have rate limits and can lag behind each other. Reads made together are
 * sent as one batch. A request that is rate-limited or unanswered is retried with backoff, on each URL in turn,
 * and fails with the code `offline` after about five seconds. A batch that is answered from a block older than
 * one already seen is retried too. A node that is behind, has stopped at one block, or refuses a method or a query for
 * logs is left for the next.
 *
 * Because requests can be repeated, an `eth_sendTransaction` through this transport must specify its nonce.
 */
export function rpcTransport(
  urls: readonly string[],
  { onHealth }: { onHealth?(isUp: boolean): void } = {},
): Transport {
  const queue: Call[] = [];
  let turn = 0;
  let newest = 0n;
  /** When the chain last moved on, or the node last changed. */
  let movedAt = Date.now();
  let isUp = true;
  let blockMs = 1000;

  function enqueue(call: Call): void {
    if (isWrite(call)) void post([call]);
    else if (queue.push(call) === 1) setTimeout(flush, GATHER_MS);
  }

  function flush(): void {
    while (queue.length > 0) void post(queue.splice(0, MAX_BATCH));
  }

  function setHealth(next: boolean): void {
    if (next !== isUp) onHealth?.((isUp = next));
  }

  /** Requests that fail together move on by one node, and not by one each. */
  function leave(used: number): void {
    if (turn !== used) return;
    turn++;
    movedAt = Date.now();
  }

  function later(calls: Call[]): void {
    const tries = Math.max(...calls.map((call) => ++call.tries));
    setTimeout(() => calls.forEach(enqueue), blockMs * 0.05 * 1.3 ** tries * (0.5 + Math.random()));
  }

  /**
   * Retries calls, or fails those that are out of time. While the network is known to be down nothing is
   * retried, so as not to add to its load.
   */
  function retry(calls: Call[], cause: unknown): void {
    const isLate = (call: Call): boolean =>
      !isUp || Date.now() - call.since > (PATIENCE_BLOCKS - 1) * blockMs;
    const late = calls.filter(isLate);
    const rest = calls.filter((call) => !isLate(call));
    if (late.length > 0) setHealth(false);
    for (const call of late) call.reject(new BlokazError(problem('offline'), { cause }));
    if (rest.length > 0) later(rest);
  }

  async function post(calls: Call[]): Promise<void> {
    const used = turn;
    const url = urls[used % urls.length]!;
    const bodies = calls.map(({ body }, id) => ({ ...body, id }));
    const head = { id: calls.length, method: 'eth_blockNumber' };
    const floor = newest;
    let answers: Answer[];
    try {
      // Each URL gets its share of the time, so one that hangs leaves some for the next.
      const timeout = (TIMEOUT_BLOCKS * blockMs) / Math.min(urls.length, 2);
      const body = isWrite(calls[0]!) ? bodies[0]! : [head, ...bodies];
      answers = [await getHttpRpcClient(url, { timeout }).request({ body })].flat() as Answer[];
    } catch (error) {
      leave(used);
      return retry(calls, error);
    }

    const height = answers.find(({ id }) => id === head.id)?.result;
    if (typeof height === 'string') {
      const isRecent = calls.some(({ since }) => Date.now() - since < LAG_BLOCKS * blockMs);
      if (BigInt(height) > newest) movedAt = Date.now();
      const isFrozen = urls.length > 1 && Date.now() - movedAt > FROZEN_BLOCKS * blockMs;
      if ((BigInt(height) < floor || isFrozen) && isRecent) {
        leave(used);
        return later(calls);
      }
      if (BigInt(height) > newest || floor === newest) newest = BigInt(height);
    }

    const refused = calls.filter((call, index) => {
      const answer = answers.find(({ id }) => id === index);
      if (!answer || (answer.error && isBusy(answer.error))) return true;
      setHealth(true);
      const isRefused =
        answer.error &&
        (call.body.method === 'eth_getLogs' || answer.error.code === NO_SUCH_METHOD);
      if (isRefused && call.refusedBy.add(url).size < new Set(urls).size) return true;
      if (answer.error) call.reject(new RpcRequestError({ ...call, error: answer.error, url }));
      else call.resolve(answer.result);
      // A proxy gives a receipt before its `latest` has that block. Later reads must show what the transaction did.
      const mined = (answer.result as { blockNumber?: string } | null)?.blockNumber;
      if (mined && BigInt(mined) > newest) newest = BigInt(mined);
    });
    if (refused.length === 0) return;
    leave(used);
    retry(refused, answers.find(({ error }) => error)?.error);
  }

  const request = ({ method, params }: Call['body']): Promise<unknown> =>
    new Promise((resolve, reject) =>
      enqueue({
        body: { method, params },
        since: Date.now(),
        tries: 0,
        refusedBy: new Set(),
        resolve,
        reject,
      }),
    );
  return (config) => {
    blockMs = config.chain?.blockTime ?? blockMs;
    return custom({ request }, { retryCount: 0 })(config);
  };
}
