import * as api from '@blokaz/api';
import * as sdk from '@blokaz/sdk';
import { createClient, custom } from 'viem';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createDatabase } from '../../../packages/sdk/test/database.ts';
import { spawnServer } from '../../../packages/sdk/test/server.ts';
import { startWorld } from '../../../packages/sdk/test/world.ts';
import { freshStorage } from './browserStorage.ts';
import { stubSettings } from './settings.ts';

test('a wallet is prompted only when it is allowed to be, and only if no key will do', async () => {
  const [world, database] = await Promise.all([startWorld(), createDatabase()]);
  const server = await spawnServer(world, database);
  onTestFinished(async () => {
    await server.kill();
    await Promise.all([world.stop(), database.drop()]);
    vi.unstubAllGlobals();
  });
  const storage = freshStorage();
  stubSettings();
  vi.stubGlobal('__OPERATOR__', null);
  vi.stubGlobal('__WALLETCONNECT_ID__', null);
  const { callAs, findSession, keepSession } = await import('../src/chain/server/session.ts');
  const { grantPlayKey } = await import('../src/chain/keys/playKeys.ts');

  const blokaz = { ...world.blokaz, server };
  const address = world.accounts[1]!;
  let prompts = 0;
  const request = (call) => {
    if (call.method === 'eth_signTypedData_v4') prompts++;
    return world.client.request(call);
  };
  const wallet = createClient({
    account: address,
    chain: world.client.chain,
    transport: custom({ request }),
  });
  const player = { address, wallet, kind: 'browser' } as const;
  const rename = (manner = {}) => callAs(blokaz, player, api.updateMe, { name: 'Ada' }, manner);
  await expect(rename()).rejects.toMatchObject({ code: 'signed-out' });

  const scope = sdk.playKeyScope(blokaz.addresses.BlokzGame, 1n);
  const purpose = { player: address, scope, expiry: Infinity, label: 'Cup', href: '/t/1' };
  await sdk.authorizePlayKey(blokaz, world.wallet(1), await grantPlayKey(blokaz, purpose));
  expect(await rename({ mayPrompt: true })).toMatchObject({ name: 'Ada' });
  // A token that the server no longer knows is replaced.
  keepSession(blokaz, address, { ...findSession(blokaz, address)!, token: 'stale' });
  await rename();
  expect([prompts, JSON.parse(storage['blokaz:sessions']!).version]).toEqual([0, 1]);

  const download = () => callAs(blokaz, player, api.exportMyData, {}, { mayPrompt: true });
  await Promise.all([download(), download()]);
  await download();
  expect(prompts).toBe(1);

  // After the profile is deleted, the key starts no new one unasked.
  keepSession(blokaz, address, null);
  await expect(rename()).rejects.toMatchObject({ code: 'signed-out' });
  await expect(rename({ mayPrompt: true })).rejects.toMatchObject({ code: 'signed-out' });
  await rename({ startsAgain: true });
  expect(prompts).toBe(1);
});
