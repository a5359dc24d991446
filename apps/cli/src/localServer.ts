import type { LocalChain } from '@blokaz/local-chain';
import type { LocalFarcaster } from '@blokaz/local-chain/farcaster';
import { NETWORKS } from '@blokaz/sdk';
import { createLog, readSettings, startServer, type Server } from '@blokaz/server';
import type { Env } from '@blokaz/site';
import { createClient, http } from 'viem';
import { startStandIns } from './standIns.ts';

export interface LocalServer extends Server {
  farcaster: LocalFarcaster;
}

interface LocalServerOptions {
  dist: URL;
  data: string;
  env: Env;
  /** A PostgreSQL to use in place of the database in `data`. */
  databaseUrl?: string;
}

/** Starts the server for a local chain, in this process. */
export async function startLocalServer(
  chain: LocalChain,
  { dist, data, env, databaseUrl }: LocalServerOptions,
): Promise<LocalServer> {
  const standIns = await startStandIns(chain, env);
  const settings = readSettings({ ...standIns.env, DATABASE_URL: databaseUrl });
  const client = createClient({
    chain: NETWORKS.local,
    transport: http(undefined, { batch: true, fetchFn: (_url, request) => chain.rpc(request!) }),
  });
  const blokaz = { client, addresses: chain.addresses };
  const log = createLog(settings.logLevel, process.stderr);
  const server = await startServer({ blokaz, settings, dist, data, log });
  return {
    ...server,
    farcaster: standIns.farcaster,
    stop: () => server.stop().finally(standIns.stop),
  };
}
