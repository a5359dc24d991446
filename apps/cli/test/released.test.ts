import { playReplay, type Replay } from '@blokaz/engine';
import { hostChain } from '@blokaz/local-chain';
import * as sdk from '@blokaz/sdk';
import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createDatabase } from '../../../packages/sdk/test/database.ts';
import { DIST } from '../../../packages/sdk/test/world.ts';
import { startLocalServer } from '../src/localServer.ts';

const RELEASED = new URL('../../../packages/local-chain/test/chain-v1.json.gz', import.meta.url);

test('the games in a data folder of release 0.1, whose events say less, are indexed whole', async () => {
  const { data, drop } = await createDatabase();
  writeFileSync(`${data}/chain.json`, gunzipSync(readFileSync(RELEASED)));
  const chain = await hostChain({ dist: DIST, data, blockTime: 100 });
  const server = await startLocalServer(chain, { dist: DIST, data, env: {} });
  const http = createServer(getRequestListener(server.routes.fetch)).listen(0, '127.0.0.1');
  onTestFinished(async () => {
    http.close().closeAllConnections();
    await server.stop().then(chain.stop).then(drop);
  });
  await once(http, 'listening');
  const api = { server: { url: `http://127.0.0.1:${(http.address() as AddressInfo).port}` } };
  await vi.waitUntil(() => server.index.status().isLive, { timeout: 60_000 });

  for (const [id, score] of [
    [1n, 472],
    [2n, 23],
  ] as const) {
    const game = await sdk.askServer<sdk.Game & { replay: Replay }>(api, `games/${id}`);
    expect(game).toMatchObject((await sdk.getGame(chain.blokaz, id))!);
    expect(playReplay(game.replay).score).toBe(score);
  }
  const week = Math.floor((await sdk.getGame(chain.blokaz, 1n))!.updatedAt / sdk.WEEK_SECONDS);
  expect(await sdk.askServer(api, `weeks/${week}`)).toMatchObject({
    items: [{ rank: 1, score: 472 }],
  });
  expect(await sdk.askServer(api, 'tournaments/1')).toMatchObject({
    playerCount: 1,
    standings: await sdk.getStandings(chain.blokaz, 1n),
  });
}, 120_000);
