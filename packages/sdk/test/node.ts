// What a Celo node does and anvil does not, in front of a real chain: dear gas, and a limit for each sender.
import * as sdk from '@blokaz/sdk';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { createClient, parseGwei, parseTransaction, recoverTransactionAddress, toHex } from 'viem';
import { getTransactionCount } from 'viem/actions';
import { answerWith } from './proxy.ts';
import type { World } from './world.ts';

const SLOTS = 16;

/** Anvil's base fee is let fall to nothing, and the whole price is asked for as the tip. */
export async function startCeloNode(world: World) {
  await world.client.setNextBlockBaseFeePerGas({ baseFeePerGas: 0n });
  await world.client.mine({ blocks: 1 });

  async function isPoolFull(serializedTransaction) {
    const address = await recoverTransactionAddress({ serializedTransaction });
    const mined = await getTransactionCount(world.client, { address });
    return (parseTransaction(serializedTransaction).nonce ?? 0) >= mined + SLOTS;
  }
  async function answer(call) {
    const { id, method, params } = call;
    if (/^eth_(gasPrice|maxPriorityFeePerGas)$/.test(method))
      return { jsonrpc: '2.0', id, result: toHex(node.price) };
    if (method === 'eth_sendRawTransaction' && (await isPoolFull(params[0]))) {
      node.turnedAway++;
      return { jsonrpc: '2.0', id, error: { code: -32_003, message: 'txpool is full' } };
    }
    return (await answerWith(world.url, call))!.json;
  }
  const server = createServer(async (request, response) => {
    try {
      const body = await json(request);
      const answered = Array.isArray(body)
        ? await Promise.all(body.map(answer))
        : await answer(body);
      response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(answered));
    } catch {
      // The caller has hung up, or the chain has stopped.
      response.destroy();
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const client = createClient({
    chain: sdk.NETWORKS.local,
    transport: sdk.rpcTransport([url]),
    pollingInterval: 50,
  });
  const node = {
    url,
    blokaz: { client, addresses: world.addresses } as sdk.Blokaz,
    price: parseGwei('200'),
    /** How many transactions were refused because their sender had too many waiting. */
    turnedAway: 0,
    stop: () => void server.close().closeAllConnections(),
  };
  return node;
}
