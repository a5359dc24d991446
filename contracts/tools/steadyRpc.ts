// Forge gives up at a public node's first passing error, half way through a deployment. So it is given this in place
// of the node: the SDK's transport, which tries again, behind a loopback port.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { keccak256, RpcRequestError, type BaseError, type Client, type Hex } from 'viem';
import { getTransaction } from 'viem/actions';
import { clientOf, rpcUrlOf, type Job } from './job.ts';

interface Call {
  id: unknown;
  method: string;
  params?: unknown[];
}

async function answer(client: Client, { id, method, params }: Call): Promise<object> {
  const outcome = await client.request({ method, params } as never).then(
    (result) => ({ result }),
    async (failure: BaseError) => {
      const refusal = failure.walk?.((cause) => cause instanceof RpcRequestError);
      // The node may have taken this transaction at an earlier try, whose answer was lost.
      const hash = method === 'eth_sendRawTransaction' && keccak256(params![0] as Hex);
      if (hash && (await getTransaction(client, { hash }).catch(() => undefined)))
        return { result: hash };
      return {
        error: refusal?.cause ?? { code: -32_603, message: failure.details ?? failure.message },
      };
    },
  );
  return { jsonrpc: '2.0', id, ...outcome };
}

async function listen(client: Client): Promise<string> {
  const server = createServer((request, response) => {
    json(request)
      .then((call) => answer(client, call as Call))
      .then((body) =>
        response.setHeader('Content-Type', 'application/json').end(JSON.stringify(body)),
      )
      .catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Forge remembers the URL for when it resumes a script to verify it, so each node keeps one port. */
const urls = new Map<string, Promise<string>>();

export function steadyUrlOf(job: Job): Promise<string> {
  const node = rpcUrlOf(job);
  if (!urls.has(node)) urls.set(node, listen(clientOf(job)));
  return urls.get(node)!;
}
