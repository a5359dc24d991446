// Who pays an errand's fee, with the real server.
import { DeterministicRNG, fleetRoot, randomFleet } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import getPort from 'get-port';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { createDatabase } from '../../../packages/sdk/test/database.ts';
import { fundSponsor, spawnServer } from '../../../packages/sdk/test/server.ts';
import { QuirkyWallet } from '../../../packages/sdk/test/wallet.ts';
import { startWorld, type World } from '../../../packages/sdk/test/world.ts';
import { openPage, storage, until, type Page } from './page.ts';
import { retireSpentKeys } from '../src/features/claims/spentKeys.ts';
import { findCarrier } from '../src/chain/sending/fuelledKey.ts';
import { grantPlayKey } from '../src/chain/keys/playKeys.ts';
import { newDuelKeyPurpose, tournamentKeyPurpose } from '../src/chain/keys/purposes.ts';
import { playKeys } from '../src/chain/wallets/savedPlayKeys.ts';

const SIGN = 'eth_signTypedData_v4';
const SEND = 'eth_sendTransaction';
const FEE = 10_000_000n;

let world: World;
let [database, server] = [] as unknown as [
  Awaited<ReturnType<typeof createDatabase>>,
  Awaited<ReturnType<typeof spawnServer>>,
];
beforeAll(async () => {
  [world, database] = await Promise.all([startWorld(), createDatabase()]);
  await fundSponsor(world);
  server = await spawnServer(world, database);
}, 120_000);
afterAll(() => server.kill().then(() => Promise.all([database.drop(), world.stop()])));
afterEach(() => {
  storage.clear();
  vi.restoreAllMocks();
});

function join(page: Page, tournamentId: bigint) {
  return page.errands.run('join', 'Join', async (_options, payer) => {
    await payer.ask(page.player, { entry: { tournamentId } });
    return payer.send(page.wallet, (options) =>
      sdk.joinTournament(page.blokaz, page.wallet, { tournamentId, ...options }),
    );
  });
}

async function arrive(number: number, terms = {}) {
  const wallet = new QuirkyWallet(world, world.accounts[number]!);
  const before = await world.usdcOf(wallet.address);
  return {
    wallet,
    page: openPage(world, wallet, { server: server.url }),
    id: await world.createTournament(terms),
    paid: async () => before - (await world.usdcOf(wallet.address)),
  };
}

/** Has the network do this to each request to the relay. */
function onRelay(trouble: (send: () => Promise<Response>) => Promise<Response>) {
  const { fetch } = globalThis;
  vi.spyOn(globalThis, 'fetch').mockImplementation((url, request) =>
    String(url).endsWith('/relay') ? trouble(() => fetch(url, request)) : fetch(url, request),
  );
}

test('with every reply of the relay lost, a join still ends as done, and is paid once', async () => {
  const { wallet, page, id, paid } = await arrive(1);
  onRelay((send) => send().then(() => Promise.reject(new TypeError('Failed to fetch'))));
  expect((await join(page, id)).stage).toBe('done');
  expect([wallet.prompts, await paid()]).toEqual([[SIGN, SIGN], FEE]);
});

test('a relay that hangs is told of, and after a reload the player can send that same call', async () => {
  const { wallet, page, id, paid } = await arrive(2);
  onRelay(() => new Promise(() => undefined));
  void join(page, id);
  await until(() => page.errands.store.getState().join?.refusal?.code === 'stalled');
  page.die();

  const next = openPage(world, wallet, { server: server.url });
  const { signed } = next.errands.outbox.get('join')!.flight;
  await sdk.forwardCall(next.blokaz, next.wallet, { signed: signed! });
  await until(() => next.errands.store.getState().join?.stage === 'done');
  expect([wallet.prompts, await paid()]).toEqual([[SIGN, SIGN, SEND], FEE]);
});

test('with the server gone, a seat’s key brings its player’s claim, and only then sells the last of its fuel back', async () => {
  const { wallet, page, id, paid } = await arrive(4);
  const tournament = (await sdk.getTournament(page.blokaz, id))!;
  const purpose = tournamentKeyPurpose(page.blokaz, tournament, page.player, 2);
  const fuel = await sdk.quoteFuel(page.blokaz, purpose.need);
  const { key, expiry } = await grantPlayKey(page.blokaz, purpose, fuel);
  const playKey = { key, expiry, fuel };
  const relay = sdk.relayToSponsor(page.blokaz);
  await sdk.joinTournament(page.blokaz, page.wallet, { tournamentId: id, playKey, relay });
  await world.client.setBalance({ address: wallet.address, value: 0n });
  page.die();

  const next = openPage(world, wallet, { server: 'http://127.0.0.1:' + (await getPort()) });
  const act = (name: string, business, action) =>
    next.errands.run(name, name, async (_options, payer) => {
      await payer.ask(next.player, business);
      return payer.send(next.wallet, (options) => action(next.blokaz, next.wallet, options));
    });
  const isEmptied = async () => {
    await retireSpentKeys(next.blokaz, next.errands);
    // A key that has long expired is forgotten as soon as it is empty.
    return playKeys.get().keys.every((one) => one.isEmptied);
  };
  const left = await act('leave', { entry: { tournamentId: id } }, (blokaz, signer, options) =>
    sdk.leaveTournament(blokaz, signer, { tournamentId: id, ...options }),
  );
  expect([left.stage, await isEmptied()]).toEqual(['done', false]);
  expect(await paid()).toBeLessThan(FEE + playKey.fuel.payment / 2n);
  // However late its player comes to claim.
  await world.wait(30 * 86_400);
  expect(await isEmptied()).toBe(false);

  const claimed = await act('claim', { isUpkeep: true }, (blokaz, signer, options) =>
    sdk.claim(blokaz, signer, { ledger: 'BlokzGame', token: world.addresses.USDC, ...options }),
  );
  expect([claimed.stage, await isEmptied()]).toEqual(['done', true]);
  expect(wallet.prompts).toEqual([SIGN, SIGN, SIGN, SIGN]);
  expect(await paid()).toBeLessThan(playKey.fuel.payment / 50n);
});

test('a new duel’s key is found by its fleet, and keeps its fuel for as long as the duel outlasts it', async () => {
  const { page } = await arrive(0);
  const { blokaz, player } = page;
  const hidden = [1n, 2n].map((luck) => ({
    fleet: randomFleet(new DeterministicRNG(luck)),
    secret: world.nextSeed(),
  }));
  const terms = { token: world.addresses.USDC, stake: FEE, moveSeconds: 3 * 86_400 };
  const purpose = newDuelKeyPurpose(terms, player, fleetRoot(hidden[0]!.fleet, hidden[0]!.secret));
  const fuel = await sdk.quoteFuel(blokaz, purpose.need);
  const expiry = (await sdk.getChainTime(blokaz)) + 3600;
  const { key } = await grantPlayKey(blokaz, { ...purpose, expiry }, fuel);
  const playKey = { key, expiry, fuel };
  const { duelId } = await sdk.createDuel(blokaz, page.wallet, {
    ...hidden[0]!,
    ...terms,
    playKey,
  });
  await sdk.joinDuel(world.blokaz, world.wallet(2), { ...hidden[1]!, duelId });
  await world.wait(2 * 86_400);

  await retireSpentKeys(blokaz, page.errands);
  expect(playKeys.get().keys).toMatchObject([{ href: `/d/${duelId}`, isEmptied: false }]);
  expect((await findCarrier(blokaz, player, { duelId }))?.account.address).toBe(key);
});

test('a smart wallet is asked for no signature, and is told why the fee is its own', async () => {
  const { wallet, page, id, paid } = await arrive(3);
  await world.client.setCode({ address: wallet.address, bytecode: '0x00' });
  await world.client.impersonateAccount({ address: wallet.address });
  expect(await join(page, id)).toMatchObject({ stage: 'done', ownFee: { code: 'cannot-sign' } });
  expect([wallet.prompts, await paid()]).toEqual([[SEND, SEND], FEE]);
});
