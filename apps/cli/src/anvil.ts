import { NETWORKS } from '@blokaz/sdk';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { createTestClient, http, type TestClient } from 'viem';
import { findFoundry } from './foundry.ts';

export interface Anvil {
  url: string;
  client: TestClient<'anvil'>;
  /** Resolves when the process has ended, for whatever reason. */
  exited: Promise<unknown>;
  stop(): Promise<void>;
}

/** Starts an anvil with Celo's code size limit, on a free loopback port. */
export async function startAnvil(args: string[] = []): Promise<Anvil> {
  const child = spawn(findFoundry('anvil', import.meta.url), [
    '--port',
    '0',
    '--code-size-limit',
    '65536',
    '--prune-history',
    '64',
    ...args,
  ]);
  const exited = once(child, 'exit');
  const complaint = text(child.stderr);
  const kill = (): boolean => child.kill('SIGTERM');
  process.once('exit', kill);

  let url: string | undefined;
  for await (const line of createInterface(child.stdout)) {
    url = /^Listening on (\S+)/.exec(line)?.[1];
    if (url) break;
  }
  if (!url) throw new Error(`The local chain did not start. ${await complaint}`);
  child.stdout.resume();

  url = `http://${url}`;
  return {
    url,
    exited,
    client: createTestClient({
      mode: 'anvil',
      chain: NETWORKS.local,
      transport: http(url),
      pollingInterval: 50,
    }),
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
    },
  };
}
