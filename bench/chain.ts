// Runs the built `blokaz play`, and reads its memory from /proc, so it needs Linux.
import { execa } from 'execa';
import getPort from 'get-port';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { createTestClient, http } from 'viem';
import { getBlockNumber, sendTransaction } from 'viem/actions';
import { openFolder } from '../packages/local-chain/src/folder.ts';
import { createSaver } from '../packages/local-chain/src/saver.ts';
import { dumpState, restoreState, unpackState } from '../packages/local-chain/src/state.ts';
import { playerOn } from '../packages/local-chain/test/player.ts';
import { fillBoard } from '../packages/sdk/test/classic.ts';
import { crowdOf } from '../packages/sdk/test/crowd.ts';
import type { World } from '../packages/sdk/test/world.ts';
import { ROOT } from '../scripts/run.ts';
import { median, report } from './report.ts';

/** Memory and disk level off after 8,191 blocks, so six hours stand for a day, which takes too long to mine. */
const SIX_HOURS = 21_600n;
const BURST = 300;
const KILLS = 5;
const MB = 1e6;

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const sizeOf = (folder: string) =>
  sum(
    readdirSync(folder).map(
      (name) => statSync(`${folder}/${name}`, { throwIfNoEntry: false })?.size ?? 0,
    ),
  );
const childrenOf = (pid: number) =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').trim().split(' ').map(Number);
/** The most that a process has ever had in memory. */
const peakMemoryOf = (pid: number) =>
  1024 * Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]);

async function play(data: string) {
  const port = await getPort({ host: '127.0.0.1' });
  const server = execa(
    'node',
    [`${ROOT}dist/blokaz.js`, 'play', '--port', `${port}`, '--data', data],
    {
      reject: false,
      stderr: 'inherit',
    },
  );
  await once(server.stdout, 'data');
  const url = `http://127.0.0.1:${port}`;
  const transport = http(`${url}/rpc`, { timeout: 0 });
  const addresses = await (await fetch(`${url}/deployment.json`)).json();
  return {
    ...(await playerOn(transport, addresses)),
    pid: server.pid!,
    client: createTestClient({ mode: 'anvil', transport, cacheTime: 0 }),
    drawCard: () => fetch(`${url}/t/1/card.png`),
    kill: () => (server.kill('SIGKILL'), server),
  };
}

/** What a save takes, over 240 blocks of one transaction each, so that two saves of the whole chain count. */
async function timeSaves(world: World, data: string) {
  const folder = await openFolder(data);
  const saver = createSaver(world.client, folder);
  await saver.saveAll();
  await world.client.setAutomine(false);
  const times: number[] = [];
  for (let block = 0; block < 242; block++) {
    await sendTransaction(world.wallet(1), { to: world.accounts[2], value: 1n });
    await world.client.mine({ blocks: 1 });
    const start = performance.now();
    await saver.saveBlocks();
    times.push(performance.now() - start);
  }
  folder.close();
  return { median: median(times), mean: sum(times) / times.length, most: Math.max(...times) };
}

export async function benchSaving(world: World) {
  const data = mkdtempSync(`${tmpdir()}/blokaz-`);
  const empty = await timeSaves(world, data);
  await fillBoard(world, crowdOf(2000), 30);
  await world.client.request({ method: 'anvil_autoImpersonateAccount', params: [false] } as never);
  // As each start and each compaction does, which drops the call traces.
  await restoreState(world.client, unpackState(await dumpState(world.client)));
  const full = await timeSaves(world, data);
  rmSync(data, { recursive: true });
  for (const name of ['median', 'mean', 'most']) {
    report(`saving a block, ${name}: with no games`, empty[name], 'ms');
    report('  with 2,000', full[name], 'ms');
    report('  which is', full[name] / empty[name], 'times', name === 'most' ? {} : { most: 2 });
  }
}

export async function benchFirstStart() {
  const data = mkdtempSync(`${tmpdir()}/blokaz-`);
  const chain = await play(data);
  await chain.recordGame();
  const peak = sum([chain.pid, ...childrenOf(chain.pid)].map(peakMemoryOf)) / MB;
  await chain.kill();
  rmSync(data, { recursive: true });
  report('peak memory of a first `blokaz play`, with anvil, to the end of a game', peak, 'MB', {
    most: 350,
  });
}

export async function benchChain() {
  const data = mkdtempSync(`${tmpdir()}/blokaz-`);
  let chain = await play(data);
  try {
    // Blocks are asked for in bursts. Between them the chain gets a second to itself.
    const sizeAtFirst = sizeOf(data);
    let largest = 0;
    while ((await getBlockNumber(chain.client)) < SIX_HOURS) {
      await chain.client.mine({ blocks: BURST });
      largest = Math.max(largest, sizeOf(data));
      await setTimeout(1000);
    }
    await chain.drawCard();
    const [host, anvil] = [[chain.pid], childrenOf(chain.pid)].map(
      (pids) => sum(pids.map(peakMemoryOf)) / MB,
    );
    report('peak memory over six hours of blocks: anvil', anvil!, 'MB');
    report('with the Node process that serves it and draws a card', host! + anvil!, 'MB', {
      most: 350,
    });
    report(
      'disk for an idle day: the most that six hours add, times 4',
      (4 * (largest - sizeAtFirst)) / MB,
      'MB',
      { most: 10 },
    );

    const games = [];
    const restarts = [];
    for (let kill = 0; kill < KILLS; kill++) {
      games.push(await chain.recordGame(10 + kill));
      await chain.kill();
      const start = performance.now();
      chain = await play(data);
      restarts.push(performance.now() - start);
    }
    const kept = await Promise.all(
      games.map(({ gameId, score }) =>
        chain.scoreOf(gameId).then(
          (found) => found === score,
          () => false,
        ),
      ),
    );
    report(
      `games kept, of ${KILLS} each followed at once by kill -9`,
      kept.filter(Boolean).length,
      '',
      { least: KILLS },
    );
    report('the slowest of those restarts', Math.max(...restarts), 'ms');
  } finally {
    await chain.kill();
    rmSync(data, { recursive: true });
  }
}
