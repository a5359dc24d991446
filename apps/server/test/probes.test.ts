// What `blokaz status` finds when it tries the outside services.
import { startBeacon } from '@blokaz/local-chain';
import { startFarcaster } from '@blokaz/local-chain/farcaster';
import { getBlockNumber } from 'viem/actions';
import { expect, onTestFinished, test } from 'vitest';
import { USUAL_DATABASE } from '../../../packages/sdk/test/database.ts';
import { startCeloNode } from '../../../packages/sdk/test/node.ts';
import { settingsFor } from '../../../packages/sdk/test/server.ts';
import { connectChain, probeServices } from '../src/index.ts';
import { joinStage, prepare } from './stage.ts';

test('each service passes when it is right, fails with its fix when it is not, and nothing is sent', async () => {
  const prepared = await prepare(USUAL_DATABASE);
  const { world } = prepared;
  const [node, farcaster, beacon] = await Promise.all([
    startCeloNode(world),
    startFarcaster(),
    startBeacon(world.blokaz),
  ]);
  onTestFinished(() => [node, farcaster, beacon].forEach(({ stop }) => stop()));
  const stage = await joinStage(prepared, {});
  const right = { ...settingsFor(world), ...farcaster.env, RPC_URLS: `${node.url}/secret-key` };
  async function probe(change = {}) {
    const env = { ...right, ...change };
    const findings = await probeServices({ ...connectChain(env), server: { url: stage.url } }, env);
    expect(JSON.stringify(findings)).not.toContain('secret-key');
    return findings;
  }
  const failuresOf = async (change?) =>
    Object.fromEntries(
      (await probe(change))
        .filter(({ fix }) => fix)
        .map(({ key, text, fix }) => [key, `${text} ${fix}`]),
    );

  const before = await getBlockNumber(world.client, { cacheTime: 0 });
  expect((await probe()).map(({ key }) => key)).toEqual([
    'node',
    'token',
    'token',
    'rates',
    'proxy',
    'hub',
  ]);

  expect(await failuresOf()).toEqual({});
  expect(await failuresOf({ SPONSOR_MAX_GWEI: '100', COUNTRY_HEADER: 'CF-IPCountry' })).toEqual({
    node: 'Gas costs 200 gwei, which is more than the sponsor pays. Raise SPONSOR_MAX_GWEI.',
    proxy: expect.stringContaining('Have the proxy set cf-ipcountry'),
  });
  expect(await getBlockNumber(world.client, { cacheTime: 0 })).toBe(before);

  node.batch = 30;
  farcaster.hub.failure = 503;
  // A directory that has no rates.
  await world.client.setCode({
    address: world.addresses.FeeCurrencyDirectory,
    bytecode: '0x60405ff3',
  });
  expect(await failuresOf({ SITE_URL: stage.url })).toEqual({
    node: expect.stringContaining('batch of 51'),
    hub: expect.stringContaining('FARCASTER_HUB_URL'),
    rates: expect.stringContaining('no rate'),
    site: expect.stringContaining('Check SITE_URL'),
  });

  // The stand-in publishes a round once the chain's clock reaches it.
  await world.wait(3600);
  expect((await probe({ BEACON_URLS: beacon.url })).at(-1)!.text).toMatch(
    /^A round came \d+\.\d s after it was due/,
  );
});
