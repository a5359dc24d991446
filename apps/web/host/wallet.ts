import { createClient, http, toHex, type Address, type Hash, type Hex } from 'viem';
import { getChainId, sendTransaction, waitForTransactionReceipt } from 'viem/actions';

interface Call {
  to: Address;
  data?: Hex;
  value?: Hex;
  gas?: Hex;
}

const APPROVE = '0x095ea7b3';
const client = createClient({ transport: http('/rpc'), pollingInterval: 100 });

function refuse(code: number, message: string): never {
  throw Object.assign(new Error(message), { code });
}

/**
 * A wallet on the local chain with the habits of Farcaster's: it answers no reads, claims no
 * capabilities, and batches without atomicity, waiting between calls only after an approval.
 */
export function createWallet(
  account: Address,
  log: (line: string) => void,
): (request: { method: string; params?: unknown }) => Promise<unknown> {
  const statuses: number[] = [];

  const send = ({ to, data, value = '0x0', gas }: Call): Promise<Hash> =>
    sendTransaction(client, {
      chain: null,
      account,
      to,
      data,
      value: BigInt(value),
      gas: gas && BigInt(gas),
    });

  async function succeeds(sending: Promise<Hash>): Promise<boolean> {
    const receipt = await sending
      .then((hash) => waitForTransactionReceipt(client, { hash }))
      .catch(() => undefined);
    return receipt?.status === 'success';
  }

  async function runBatch(id: number, calls: Call[]): Promise<void> {
    const waits =
      calls.length <= 5 && calls.slice(0, -1).some(({ data }) => data?.startsWith(APPROVE));
    const results: Promise<boolean>[] = [];
    for (const call of calls) {
      const sending = send(call);
      results.push(succeeds(sending));
      await (waits ? results.at(-1) : sending.catch(() => undefined));
    }
    const done = await Promise.all(results);
    statuses[id] = done.every(Boolean) ? 200 : done.some(Boolean) ? 600 : 500;
  }

  return async ({ method, params = [] }) => {
    const [first] = params as [Call & { calls: Call[]; atomicRequired?: boolean }];
    switch (method) {
      case 'eth_accounts':
      case 'eth_requestAccounts':
        return [account];
      case 'eth_chainId':
        return toHex(await getChainId(client));
      case 'wallet_switchEthereumChain':
        return null;
      case 'wallet_getCapabilities':
        return {};
      case 'eth_sendTransaction':
        log('confirm: 1 transaction');
        return send(first);
      case 'eth_signTypedData_v4':
        log('confirm: 1 signature');
        return client.request({ method, params } as never);
      case 'wallet_sendCalls': {
        if (first.atomicRequired) refuse(4200, 'Atomic batches are not supported');
        log(`confirm: a batch of ${first.calls.length}`);
        const id = statuses.push(100) - 1;
        void runBatch(id, first.calls);
        return { id: toHex(id) };
      }
      case 'wallet_getCallsStatus':
        return { version: '2.0.0', atomic: false, status: statuses[Number(first)] };
      default:
        return refuse(4200, `${method} is not supported`);
    }
  };
}
