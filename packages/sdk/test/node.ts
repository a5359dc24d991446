// What Celo's public RPC does and anvil does not, in front of a real chain.
import { DeterministicRNG } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import {
  createClient,
  parseGwei,
  parseTransaction,
  recoverTransactionAddress,
  size,
  toHex,
} from 'viem';
import { getTransactionCount } from 'viem/actions';
import { answerWith, BLOCK_PARAM, refusal } from './proxy.ts';
import type { World } from './world.ts';

const LIMITS = { initCode: 49_152, slots: 16, addresses: 5, span: 5000, batch: 100 };
const PASSING = [
  [-32_010, 'backend offline'],
  [-32_012, 'backend is over capacity'],
  [-32_015, 'gateway timeout'],
  [-32_018, 'backend is currently not healthy to serve traffic'],
  [-32_019, 'block is out of range'],
] as const;

/**
 * Anvil's base fee is let fall to nothing, and the whole price is asked for as the tip.
 *
 * @param isPublic Adds what a test has to wait for: a `latest` that is read only once a second, and a passing error
 * for one call in fifty.
 */
export async function startCeloNode(
  chain: Pick<World, 'client' | 'url'> & Partial<World>,
  { isPublic = false } = {},
) {
  await chain.client.setNextBlockBaseFeePerGas({ baseFeePerGas: 0n });
  await chain.client.mine({ blocks: 1 });
  const ask = async (call) => (await answerWith(chain.url, call))!.json;
  const readHead = async () =>
    Number((await ask({ jsonrpc: '2.0', id: 0, method: 'eth_blockNumber' })).result);
  const luck = new DeterministicRNG(7n);
  let polled = await readHead();
  const poller =
    isPublic &&
    setInterval(
      () =>
        readHead().then(
          (head) => (polled = head),
          () => undefined,
        ),
      1000,
    );

  async function whyNotPooled({ method, params: [sent] }) {
    const isRaw = method === 'eth_sendRawTransaction';
    const { to, data = sent.input, nonce = 0 } = isRaw ? parseTransaction(sent) : sent;
    if (!to && size(data) > LIMITS.initCode) return 'max initcode size exceeded';
    if (!isRaw) return undefined;
    const address = await recoverTransactionAddress({ serializedTransaction: sent });
    if (nonce < (await getTransactionCount(chain.client, { address })) + LIMITS.slots)
      return undefined;
    node.turnedAway++;
    return 'txpool is full';
  }

  async function answerLogs(call, head: number) {
    const { address = [], blockHash, fromBlock = 'latest', toBlock = 'latest' } = call.params[0];
    const [from, to] = [fromBlock, toBlock].map((tag) =>
      tag === 'latest' ? head : Number(tag) || 0,
    );
    if ([address].flat().length > LIMITS.addresses || (!blockHash && to - from >= LIMITS.span))
      return refusal(call, -32_602, 'query exceeds range, retry smaller');
    if (to > head) return refusal(call, -32_019, 'block is out of range');
    const answer = await ask(call);
    return answer.result
      ? {
          ...answer,
          result: answer.result.filter((log) => Number(log.blockNumber) > head - node.keptBlocks),
        }
      : answer;
  }

  async function answer(call) {
    const { id, method, params } = call;
    const give = (result) => ({ jsonrpc: '2.0', id, result });
    if (isPublic && luck.next() < 0.02)
      return refusal(call, ...PASSING[node.passingErrors++ % PASSING.length]!);
    if (/^eth_(gasPrice|maxPriorityFeePerGas)$/.test(method)) return give(toHex(node.price));
    const why = /^eth_send(Raw)?Transaction$/.test(method) && (await whyNotPooled(call));
    if (why) return refusal(call, -32_003, why);

    const pinned = node.frozenAt ?? (isPublic ? polled : undefined);
    const findHead = async () => pinned ?? readHead();
    if (method === 'eth_blockNumber') return give(toHex(await findHead()));
    if (method === 'eth_getLogs') return answerLogs(call, await findHead());
    const at = method === 'eth_estimateGas' ? undefined : BLOCK_PARAM[method];
    if (at !== undefined && pinned !== undefined) {
      if (Number(params[at]) > pinned) return refusal(call, -32_019, 'block is out of range');
      if ((params[at] ?? 'latest') === 'latest') params[at] = toHex(pinned);
    }
    const answered = await ask(call);
    const { result } = answered;
    if (method === 'eth_feeHistory' && result)
      return give({
        ...result,
        reward: result.reward?.map((row) => row.map(() => toHex(node.price))),
      });
    const isOld =
      method === 'eth_getTransactionReceipt' &&
      result &&
      Number(result.blockNumber) <= (await findHead()) - node.keptBlocks;
    return isOld ? give(null) : answered;
  }

  async function respond(request, response) {
    const headers = { 'Access-Control-Allow-Origin': '*', 'Access-Control-Allow-Headers': '*' };
    if (request.method === 'OPTIONS') return response.writeHead(204, headers).end();
    try {
      const body = await json(request);
      const answered = !Array.isArray(body)
        ? await answer(body)
        : body.length > node.batch
          ? refusal({ id: null }, -32_014, 'too many RPC calls in batch request')
          : await Promise.all(body.map(answer));
      response
        .writeHead(200, { ...headers, 'Content-Type': 'application/json' })
        .end(JSON.stringify(answered));
    } catch {
      // The caller has hung up, or the chain has stopped.
      response.destroy();
    }
  }
  const server = createServer(respond).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const client = createClient({
    chain: sdk.NETWORKS.local,
    transport: sdk.rpcTransport([url]),
    pollingInterval: 50,
  });
  const node = {
    url,
    respond,
    blokaz: { client, addresses: chain.addresses } as sdk.Blokaz,
    price: parseGwei('200'),
    batch: LIMITS.batch,
    /** Older blocks have no logs and no receipts. */
    keptBlocks: Infinity,
    /** If set, it shows no block after this one. */
    frozenAt: undefined as number | undefined,
    /** How many transactions were refused because their sender had too many waiting. */
    turnedAway: 0,
    passingErrors: 0,
    stop() {
      if (poller) clearInterval(poller);
      server.close().closeAllConnections();
    },
  };
  return node;
}
