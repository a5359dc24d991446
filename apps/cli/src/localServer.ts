import { startBeacon, type LocalChain } from '@blokaz/local-chain';
import { startFarcaster, type LocalFarcaster } from '@blokaz/local-chain/farcaster';
import { NETWORKS } from '@blokaz/sdk';
import { createLog, readSettings, startServer, type Server } from '@blokaz/server';
import type { Env } from '@blokaz/site';
import { createTestClient, http, keccak256, parseEther, toHex } from 'viem';
import { getAddresses } from 'viem/actions';

/** Anyone can work this key out, so it is only for a local chain. */
const SPONSOR_KEY = keccak256(toHex('Blokaz local sponsor'));
/** Every local player has the same IP address. */
const ROOMY = { SPONSOR_IP_GAS: '1000000000', RATE_LIMIT: '10000', LOG_LEVEL: 'warn' };

export interface LocalServer extends Server {
  farcaster: LocalFarcaster;
}

/**
 * Starts the server for a local chain, with a sponsor that it funds and stand-ins for Farcaster and drand. `env`
 * can change its limits and add `NOTIFY_HOSTS`, but not its key, database, hub or webhook,
 * which may be meant for a real deployment.
 */
export async function startLocalServer(
  { rpc, addresses, blokaz }: LocalChain,
  { dist, data, env }: { dist: URL; data: string; env: Env },
): Promise<LocalServer> {
  const [farcaster, beacon] = [await startFarcaster(), await startBeacon(blokaz)];
  const own = {
    NETWORK: 'local',
    SPONSOR_KEY,
    DATABASE_URL: '',
    SITE_URL: '',
    BEACON_URLS: beacon.url,
    ALERT_WEBHOOK_URL: '',
    // The chain's first account, which owns the contracts.
    OPERATORS: (await getAddresses(blokaz.client))[0],
  };
  const NOTIFY_HOSTS = [farcaster.env.NOTIFY_HOSTS, env.NOTIFY_HOSTS].join();
  const settings = readSettings({ ...ROOMY, ...env, ...own, ...farcaster.env, NOTIFY_HOSTS });
  const client = createTestClient({
    mode: 'anvil',
    chain: NETWORKS.local,
    transport: http(undefined, { batch: true, fetchFn: (_url, request) => rpc(request!) }),
  });
  await client.setBalance({ address: settings.sponsor!.address, value: parseEther('10000') });
  const log = createLog(settings.logLevel, process.stderr);
  const server = await startServer({ blokaz: { client, addresses }, settings, dist, data, log });
  return {
    ...server,
    farcaster,
    stop: () => server.stop().finally(farcaster.stop).finally(beacon.stop),
  };
}
