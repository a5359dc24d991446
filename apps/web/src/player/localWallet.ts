import { getAddress, type Address, type EIP1193Provider } from 'viem';
import { injected, type CreateConnectorFn } from 'wagmi';
import { blokaz } from '../network/network.ts';

const PLAYER_COUNT = 4;
/** Kept for each tab, so that two tabs can be two players. */
const PLAYER_KEY = 'blokaz:local-player';

const request = (call: { method: string; params?: unknown }): Promise<unknown> =>
  blokaz.client.request(call as never);
const accountListeners = new Set<(accounts: Address[]) => void>();

/** The local chain's funded accounts, which it signs for by itself. Its first is the contracts' owner. */
export async function listLocalPlayers(): Promise<Address[]> {
  const accounts = (await request({ method: 'eth_accounts' })) as Address[];
  return accounts.slice(1, 1 + PLAYER_COUNT).map((account) => getAddress(account));
}

export function chooseLocalPlayer(player: Address): void {
  sessionStorage.setItem(PLAYER_KEY, player);
  for (const listener of accountListeners) listener([player]);
}

const provider = {
  async request(call: { method: string; params?: unknown }): Promise<unknown> {
    if (call.method === 'eth_chainId') return `0x${blokaz.client.chain!.id.toString(16)}`;
    if (call.method !== 'eth_accounts' && call.method !== 'eth_requestAccounts')
      return request(call);
    return [sessionStorage.getItem(PLAYER_KEY)].filter(Boolean);
  },
  on: (event: string, listener: () => void) =>
    event === 'accountsChanged' && accountListeners.add(listener),
  removeListener: (_event: string, listener: () => void) => accountListeners.delete(listener),
} as unknown as EIP1193Provider;

/** A function, so that a build which never calls it leaves this whole file out. */
export const localWallet = (): CreateConnectorFn =>
  injected({ target: { id: 'local', name: 'Local wallet', provider } });
