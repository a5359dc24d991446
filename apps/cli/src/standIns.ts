import { startBeacon, type LocalChain } from '@blokaz/local-chain';
import { startFarcaster, type LocalFarcaster } from '@blokaz/local-chain/farcaster';
import type { Env } from '@blokaz/site';
import { createTestClient, custom, keccak256, parseEther, toHex } from 'viem';
import { privateKeyToAddress } from 'viem/accounts';
import { getAddresses } from 'viem/actions';

/** Anyone can work this key out, so it is only for a local chain. */
const SPONSOR_KEY = keccak256(toHex('Blokaz local sponsor'));
/** Generous limits, since every local player has the same IP address. */
const ROOMY = { SPONSOR_IP_GAS: '1000000000', RATE_LIMIT: '10000', LOG_LEVEL: 'warn' };

export interface StandIns {
  /** The settings of a server for this chain. */
  env: Env;
  farcaster: LocalFarcaster;
  stop(): void;
}

/**
 * Prepares a local chain for a server: funds a sponsor, and starts stand-ins for Farcaster and drand. `env` can
 * change the server's limits and add `NOTIFY_HOSTS`. Its sponsor key, database, hub and webhook are ignored, since
 * they may be meant for a real deployment.
 */
export async function startStandIns({ blokaz }: LocalChain, env: Env): Promise<StandIns> {
  const farcaster = await startFarcaster();
  const beacon = await startBeacon(blokaz);
  await createTestClient({ mode: 'anvil', transport: custom(blokaz.client) }).setBalance({
    address: privateKeyToAddress(SPONSOR_KEY),
    value: parseEther('10000'),
  });
  return {
    farcaster,
    env: {
      ...ROOMY,
      ...env,
      ...farcaster.env,
      NETWORK: 'local',
      SPONSOR_KEY,
      DATABASE_URL: '',
      SITE_URL: '',
      BEACON_URLS: beacon.url,
      ALERT_WEBHOOK_URL: '',
      // The chain's first account, which owns the contracts.
      OPERATORS: (await getAddresses(blokaz.client))[0],
      NOTIFY_HOSTS: [farcaster.env.NOTIFY_HOSTS, env.NOTIFY_HOSTS].join(),
    },
    stop() {
      farcaster.stop();
      beacon.stop();
    },
  };
}
