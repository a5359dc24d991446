// An RPC that goes wrong as public ones do, in front of a real chain.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { toHex } from 'viem';

/**
 * `cut` drops the request and `lost` its answer. `lag` answers as a node two blocks behind would.
 * `limit` is a rate limit that comes as a JSON-RPC error.
 */
export const FAULTS = ['cut', 'lost', 'hang', 'lag', 'duplicate', 429, 503, 'limit'] as const;

export type Fault = (typeof FAULTS)[number];

const LAG = 2n;
/** Where each method takes its block. */
export const BLOCK_PARAM = {
  eth_call: 1,
  eth_estimateGas: 1,
  eth_getBalance: 1,
  eth_getCode: 1,
  eth_getStorageAt: 2,
  eth_getTransactionCount: 1,
  eth_getBlockByNumber: 0,
};

async function post(url: string, body) {
  const headers = { 'Content-Type': 'application/json' };
  return (await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })).json();
}

export const refusal = ({ id }, code: number, message: string) => ({
  jsonrpc: '2.0',
  id,
  error: { code, message },
});

async function answerLate(url: string, call, head: bigint) {
  const { id, method, params = [] } = call;
  if (method === 'eth_blockNumber') return { jsonrpc: '2.0', id, result: toHex(head) };
  const at = BLOCK_PARAM[method];
  if (at !== undefined) {
    const isNumber = params[at]?.startsWith('0x');
    if (isNumber && BigInt(params[at]) > head) return refusal(call, -32_000, 'header not found');
    if (!isNumber) call = { ...call, params: Object.assign([...params], { [at]: toHex(head) }) };
  }
  const answer = await post(url, call);
  if (method === 'eth_getLogs' && answer.result) {
    const result = answer.result.filter((log) => BigInt(log.blockNumber) <= head);
    const isUnknown = params[0].blockHash && result.length < answer.result.length;
    return isUnknown ? refusal(call, -32_000, 'unknown block') : { ...answer, result };
  }
  const isAhead = answer.result?.blockNumber && BigInt(answer.result.blockNumber) > head;
  return isAhead ? { ...answer, result: null } : answer;
}

/** The status and the body with which a node that has this fault answers, or nothing if it does not. */
export async function answerWith(url: string, body, fault?: Fault) {
  const each = async (answer) =>
    Array.isArray(body) ? Promise.all(body.map(answer)) : answer(body);
  if (fault === 'cut' || fault === 'hang') return undefined;
  if (typeof fault === 'number') return { status: fault, json: { message: 'Try later' } };
  if (fault === 'limit')
    return { status: 200, json: await each((call) => refusal(call, -32_016, 'over the limit')) };
  if (fault === 'lag') {
    const head = BigInt(
      (await post(url, { jsonrpc: '2.0', id: 0, method: 'eth_blockNumber' })).result,
    );
    return {
      status: 200,
      json: await each((call) => answerLate(url, call, head > LAG ? head - LAG : head)),
    };
  }
  if (fault === 'duplicate') await post(url, body);
  const answer = await post(url, body);
  return fault === 'lost' ? undefined : { status: 200, json: answer };
}

export async function startProxy(url: string) {
  const proxy = {
    url: '',
    /** The methods of each request so far. */
    requests: [] as string[][],
    /** Says what goes wrong with a request. */
    fault: (() => undefined) as (methods: string[]) => Fault | undefined | false,
    stop: () => void server.close().closeAllConnections(),
  };
  const server = createServer(async (request, response) => {
    try {
      const body = await json(request);
      const methods = [body].flat().map((call) => call!['method']);
      proxy.requests.push(methods);
      const fault = proxy.fault(methods) || undefined;
      const answer = await answerWith(url, body, fault);
      if (answer)
        response
          .writeHead(answer.status, { 'Content-Type': 'application/json' })
          .end(JSON.stringify(answer.json));
      else if (fault !== 'hang') response.destroy();
    } catch {
      // The caller has hung up, or the chain has stopped.
      response.destroy();
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  proxy.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return proxy;
}
