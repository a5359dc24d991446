import { NETWORKS } from '@blokaz/sdk';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { createTestClient, http, type TestClient } from 'viem';
import { findFoundry } from './foundry.ts';
import { endWithUs } from './orphans.ts';

export interface Anvil {
  url: string;
  pid: number;
  client: TestClient<'anvil'>;
  /** Resolves when the process has ended, for whatever reason. */
  exited: Promise<unknown>;
  stop(): Promise<void>;
}

/** How many of the latest blocks can be read at their own state. Each costs a copy of the state in memory. */
export const PINNABLE_BLOCKS = 32;

/** Starts an anvil with Celo's code size limit, on a free loopback port. It writes no file. */
export async function startAnvil(args: string[] = []): Promise<Anvil> {
  const child = spawn(
    findFoundry('anvil', import.meta.url),
    [
      '--port',
      '0',
      '--code-size-limit',
      '65536',
      '--prune-history',
      String(PINNABLE_BLOCKS),
      // A whole saved chain is loaded in one request.
      '--no-request-size-limit',
      ...args,
    ],
    {
      // In its own process group, so that Ctrl+C in the terminal cannot stop it in the middle of a save.
      detached: process.platform !== 'win32',
      // Its allocator would otherwise keep a pool of freed memory for each thread.
      env: { ...process.env, _RJEM_MALLOC_CONF: 'narenas:1,dirty_decay_ms:0' },
    },
  );
  await once(child, 'spawn');
  endWithUs(child);
  const exited = once(child, 'exit');
  const complaint = text(child.stderr);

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
    pid: child.pid!,
    exited,
    client: createTestClient({
      mode: 'anvil',
      chain: NETWORKS.local,
      // Loading a long chain is slow, and a dump of its state is larger than viem's default limit on a response.
      transport: http(url, { timeout: 0, maxResponseBodySize: false }),
      pollingInterval: 50,
    }),
    async stop() {
      child.kill();
      await exited;
    },
  };
}
