import type { Blokaz } from '@blokaz/sdk';
import { getAddress, toHex, type Address, type EIP1193Provider } from 'viem';
import { getAddresses, getTransactionCount } from 'viem/actions';

const PLAYER_COUNT = 4;
/** A key in `sessionStorage`, so that two tabs can be two players. */
const PLAYER_KEY = 'blokaz:local-player';

const accountListeners = new Set<(accounts: Address[]) => void>();

/** The local chain's funded accounts, which the node signs for. The first is skipped: it owns the contracts. */
export async function listLocalPlayers({ client }: Blokaz): Promise<Address[]> {
  return (await getAddresses(client))
    .slice(1, 1 + PLAYER_COUNT)
    .map((account) => getAddress(account));
}

export function chooseLocalPlayer(player: Address): void {
  sessionStorage.setItem(PLAYER_KEY, player);
  for (const listener of accountListeners) listener([player]);
}

/** This is a function and not a constant, so that a build which never calls it can drop this whole file. */
export function localWallet({ client }: Blokaz): {
  id: string;
  name: string;
  provider: EIP1193Provider;
} {
  async function request({
    method,
    params,
  }: {
    method: string;
    params: [{ from: Address }];
  }): Promise<unknown> {
    if (method === 'eth_chainId') return toHex(client.chain!.id);
    if (method === 'eth_accounts' || method === 'eth_requestAccounts')
      return [sessionStorage.getItem(PLAYER_KEY)].filter(Boolean);
    if (method === 'eth_signTypedData_v4') return client.request({ method, params } as never);
    if (method !== 'eth_sendTransaction') throw new Error(`${method} is not supported`);
    // With an explicit nonce, a retried request cannot become a second transaction.
    const nonce = await getTransactionCount(client, {
      address: params[0].from,
      blockTag: 'pending',
    });
    return client.request({ method, params: [{ ...params[0], nonce: toHex(nonce) }] } as never);
  }
  const provider = {
    request,
    on: (event: string, listener: () => void) =>
      event === 'accountsChanged' && accountListeners.add(listener),
    removeListener: (_event: string, listener: () => void) => accountListeners.delete(listener),
  } as unknown as EIP1193Provider;
  // Not translated: no screen shows this name.
  return { id: 'local', name: 'Local wallet', provider };
}
