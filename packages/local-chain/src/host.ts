import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import { createClient, http } from 'viem';
import { resumeClock, startChain, type LocalChain } from './chain.ts';
import { openFolder } from './folder.ts';
import { upgradeChain } from './migration/upgrade.ts';
import { openSampleTournament } from './sample.ts';
import { createSaver } from './saver.ts';

export interface HostedChain extends LocalChain {
  /** There was no chain in the folder. */
  isNew: boolean;
  /** The process id of its anvil. */
  pid: number;
  /** Resolves, with the reason, if the chain stops by itself or cannot be saved. */
  failed: Promise<Error>;
  stop(): Promise<void>;
}

interface HostOptions {
  /** The build's output folder. */
  dist: URL;
  /** The folder in which the chain is kept between runs. */
  data: string;
  /** Milliseconds between blocks. */
  blockTime?: number;
}

/** Anvil's own methods, such as `anvil_setBalance`, can change the state without making a block. */
const CHEAT = /"method"\s*:\s*"(anvil|evm|hardhat|tenderly)_/;

/**
 * Runs the chain of `blokaz play`. `rpc` responds only after everything that the response could show is on disk,
 * so a crash never undoes something that a player has seen.
 */
export async function hostChain({
  dist,
  data,
  blockTime = 1000,
}: HostOptions): Promise<HostedChain> {
  const folder = await openFolder(data);
  const chain = await startChain(dist);
  const { client, addresses } = chain;
  const saver = createSaver(client, folder);

  let isNew: boolean;
  try {
    isNew = !(await saver.restore());
    await (isNew ? openSampleTournament(chain) : upgradeChain(client, dist));
    await client.setAutomine(false);
    await resumeClock(chain);
    await client.mine({ blocks: 1 });
    await saver.saveAll();
  } catch (error) {
    await chain.stop();
    folder.close();
    throw error;
  }

  /** A queue that keeps mining and saving from overlapping. */
  const inTurn = pLimit(1);
  let requestsInAnvil = 0;

  async function rpc(request: RequestInit): Promise<Response> {
    await inTurn(() => requestsInAnvil++);
    const answer = await chain
      .rpc(request)
      .then(async (response) => new Response(await response.arrayBuffer(), response))
      .finally(() => requestsInAnvil--);
    await inTurn(CHEAT.test(String(request.body)) ? saver.saveAll : saver.saveBlocks);
    return answer;
  }

  // We mine the blocks ourselves, since with its own timer anvil keeps the state of every block in memory.
  async function mine(): Promise<void> {
    // A compaction empties anvil for a moment, so do it only when no request or transaction is pending.
    if (saver.shouldCompact() && requestsInAnvil === 0) {
      const { pending } = await client.getTxpoolStatus();
      if (pending === 0) await saver.compact().then(() => resumeClock(chain));
    }
    await client.mine({ blocks: 1 });
    await saver.saveBlocks();
  }

  const stopping = new AbortController();
  async function mineUntilStopped(): Promise<void> {
    while (!stopping.signal.aborted) {
      await setTimeout(blockTime - (Date.now() % blockTime));
      await inTurn(mine);
    }
  }
  const mining = mineUntilStopped().then(
    () => new Error('The local chain stopped.'),
    (cause: Error) => new Error(`The local chain stopped. ${cause.message}`, { cause }),
  );

  const transport = http(chain.url, { fetchFn: (_url, request) => rpc(request!) });
  return {
    addresses,
    rpc,
    isNew,
    pid: chain.pid,
    blokaz: { client: createClient({ transport }), addresses },
    failed: Promise.race([mining, chain.exited.then(() => new Error('The local chain stopped.'))]),
    async stop() {
      if (stopping.signal.aborted) return;
      stopping.abort();
      await mining;
      // Another release's anvil might not mine the ticks again in the same way.
      await inTurn(saver.saveAll).catch(() => undefined);
      await inTurn(chain.stop);
      folder.close();
    },
  };
}
