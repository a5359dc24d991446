// The app below its screens, on a real chain: what a page does between loading and dying.
import * as sdk from '@blokaz/sdk';
import { createClient, custom, type Address } from 'viem';
import { vi } from 'vitest';
import type { QuirkyWallet } from '../../../packages/sdk/test/wallet.ts';
import type { World } from '../../../packages/sdk/test/world.ts';
import { stubSettings } from './settings.ts';

/** Stands in for the browser's storage, which outlives each page. */
export const storage = new Map<string, string>();
vi.stubGlobal('addEventListener', () => undefined);
stubSettings();
vi.stubGlobal('__OPERATOR__', null);
vi.stubGlobal('__WALLETCONNECT_ID__', null);
vi.stubGlobal('localStorage', {
  getItem: (key) => storage.get(key) ?? null,
  setItem: (key, text) => storage.set(key, text),
  removeItem: (key) => storage.delete(key),
});

const { findKeyWallet } = await import('../src/chain/wallets/keyWallet.ts');
const { openSlot } = await import('../src/game/runs/machine.ts');
const { createErrands } = await import('../src/chain/sending/errands.ts');
const { openOutbox } = await import('../src/chain/sending/outbox.ts');

const never = () => new Promise<never>(() => undefined);

interface PageOptions {
  rpc?: string;
  server?: string;
  /** All of the sender's waits are counted in blocks, so a short one makes a test quick. */
  blockTime?: number;
  /** Told before and after each request to the wallet. */
  onWallet?(method: string, isAfter: boolean): void;
}

export type Page = ReturnType<typeof openPage>;

export function openPage(
  world: World,
  quirky: QuirkyWallet,
  { rpc = world.url, server, blockTime = 200, onWallet }: PageOptions = {},
) {
  let isDead = false;
  /** Nothing leaves a dead page, and nothing reaches it. */
  const whileAlive = (request) => ({
    async request(call) {
      if (isDead) await never();
      return request(call).finally(() => isDead && never());
    },
  });
  const chain = { ...sdk.NETWORKS.local, blockTime };
  const node = sdk.rpcTransport([rpc])({ chain });
  const client = createClient({
    chain,
    pollingInterval: blockTime / 5,
    transport: custom(whileAlive(node.request), { retryCount: 0 }),
  });
  const provider = whileAlive(async (call) => {
    onWallet?.(call.method, false);
    if (isDead) await never();
    const answer = quirky.request(call);
    onWallet?.(call.method, true);
    return answer;
  });

  const blokaz = {
    client,
    addresses: world.addresses,
    outbox: openOutbox('test'),
    ...(server && { server: { url: server } }),
  };
  const errands = createErrands(blokaz, {
    findKey: (address: Address) => findKeyWallet(blokaz, address),
  });
  errands.resumeAll();
  return {
    blokaz,
    errands,
    player: quirky.address,
    slot: openSlot('test'),
    wallet: createClient({
      chain,
      account: quirky.address,
      transport: custom(provider, { retryCount: 0 }),
    }),
    isDead: () => isDead,
    die: () => void (isDead = true),
  };
}

/** Waits for something that is sure to come, however slow the machine is. */
export const until = <T>(check: () => T) => vi.waitUntil(check, { timeout: 60_000, interval: 10 });
