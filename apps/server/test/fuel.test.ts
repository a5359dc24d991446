// A paid seat pays its own way. Gas costs 200 gwei here, and CELO 10 cents.
import { arenaReplay, playReplay } from '@blokaz/engine';
import { startBeacon } from '@blokaz/local-chain';
import * as sdk from '@blokaz/sdk';
import { parseAbi, parseEther, parseEventLogs, type Address } from 'viem';
import { getBalance, getTransactionReceipt, writeContract } from 'viem/actions';
import { expect, onTestFinished, test } from 'vitest';
import { USUAL_DATABASE } from '../../../packages/sdk/test/database.ts';
import { startCeloNode } from '../../../packages/sdk/test/node.ts';
import * as seats from '../../../packages/sdk/test/seats.ts';
import { HOUR } from '../../../packages/sdk/test/world.ts';
import { joinStage, prepare, until, untilLevel, USDC } from './stage.ts';

async function start(env = {}) {
  const prepared = await prepare(USUAL_DATABASE);
  const { world } = prepared;
  const node = await startCeloNode(world);
  const beacon = await startBeacon(world.blokaz);
  onTestFinished(() => (node.stop(), beacon.stop()));
  const stage = await joinStage(prepared, { RPC_URLS: node.url, BEACON_URLS: beacon.url, ...env });
  const alone = { ...node.blokaz, beaconUrls: [beacon.url] };
  const served = { ...alone, server: stage.blokaz.server };
  const celoOf = (address: Address) => getBalance(world.client, { address });
  const { sponsor, sealer } = stage.sponsor.relayers;
  return {
    ...stage,
    node,
    alone,
    served,
    celoOf,
    payers: [await seats.newPayer(world, alone), await seats.newPayer(world, alone)],
    operatorsCelo: async () => (await celoOf(sponsor)) + (await celoOf(sealer)),
    /** Gas costs twice as much from here on, and the server never comes back. */
    async abandon() {
      await stage.settled();
      await stage.server.stop();
      node.price *= 2n;
    },
  };
}

type Stage = Awaited<ReturnType<typeof start>>;

/** Everyone leaves. Each ends with what they won, less their entry and exactly the fuel that did not come back. */
async function expectExact(
  { world, alone, payers, celoOf }: Stage,
  contest: [sdk.LedgerName, bigint],
  orders: sdk.FuelOrder[],
  winnings: bigint[],
) {
  const scope = sdk.playKeyScope(world.addresses[contest[0]], contest[1]);
  let takings = 0n;
  for (const [index, payer] of payers.entries()) {
    const bought = await sdk.getSeatFuel(alone, { scope, player: payer.player });
    const { hash } = await seats.leave(world, alone, payer, contest);
    const { logs } = await getTransactionReceipt(world.client, { hash: hash! });
    const { fuel } = parseEventLogs({ abi: sdk.fuelAbi, eventName: 'FuelBoughtBack', logs })[0]!
      .args;
    const spent = orders[index]!.payment - (bought.paid * fuel) / bought.fuel;
    expect(fuel).toBeGreaterThan(0n);
    expect(await world.usdcOf(payer.player)).toBe(seats.PURSE - USDC + winnings[index]! - spent);
    expect(await celoOf(payer.player)).toBe(0n);
    expect(await celoOf(payer.key.account.address)).toBeLessThan(parseEther('0.05'));
    takings += spent;
  }
  expect(await world.usdcOf(world.addresses.Fuel)).toBe(takings);
}

test.each(['replay', 'live'] as const)(
  'with the server gone after entry and gas twice as dear, a %s tournament is played and paid exactly',
  async (format) => {
    const stage = await start();
    const { world, served, alone, payers, operatorsCelo } = stage;
    const id = await world.createTournament({ format, entryFee: USDC, moveLimit: 30 });
    const before = await operatorsCelo();
    const orders = [];
    for (const payer of payers) orders.push(await seats.takeSeat(served, payer, id));
    expect((await stage.settled()).spentToday).toBe('0');
    expect(await operatorsCelo()).toBeGreaterThan(before);
    await stage.abandon();

    const tournament = (await sdk.getTournament(alone, id))!;
    for (const payer of payers) await seats.playAttempts(world, alone, payer, tournament);
    await world.wait(3 * HOUR);
    const played = await Promise.all(
      payers.map(({ player }) => sdk.getSeat(alone, { tournamentId: id, player })),
    );
    expect(played).toMatchObject(Array(2).fill({ attemptsUsed: 2, openGameId: 0n }));
    const prizes = sdk.splitPrizes(
      1_800_000n,
      played.map(({ bestScore }) => bestScore),
    );
    await expectExact(stage, ['BlokzGame', id], orders, prizes);
  },
);

async function enterArena({ world, served, payers }: Stage) {
  const startTime = (await sdk.getChainTime(served)) + 600;
  const id = await world.createTournament({
    format: 'arena',
    startTime,
    entryFee: USDC,
    moveLimit: 30,
    attempts: 1,
  });
  const orders = [];
  for (const payer of payers) orders.push(await seats.takeSeat(served, payer, id));
  return { id, orders, arena: (await sdk.getArena(served, id))! };
}

test('so is an Arena, whose keys seal and open their own turns', async () => {
  const stage = await start();
  const { world, alone, payers } = stage;
  const { id, orders, arena } = await enterArena(stage);
  await stage.abandon();

  const turns = await seats.playRounds(world, alone, arena, payers, (turn, index) =>
    sdk.sealTurns(alone, payers[index]!.key, { arena, turns: [turn] }),
  );
  for (const [index, { key, player }] of payers.entries())
    await sdk.scoreArena(alone, key, { tournamentId: id, player, turns: turns[index]! });
  const deal = await Promise.all(
    turns[0]!.map(async ({ round }) => (await sdk.fetchDeal(alone, arena, round)).dealSeed),
  );
  const scores = turns.map(
    (own) =>
      playReplay(
        arenaReplay(
          deal,
          own.map(({ moves }) => moves),
        ),
      ).score,
  );
  await expectExact(stage, ['BlokzGame', id], orders, sdk.splitPrizes(1_800_000n, scores));
});

test('so is the longest duel there is', async () => {
  const stage = await start();
  const { world, served, alone, payers } = stage;
  const duel = await seats.stakeDuel(world, served, payers);
  await stage.abandon();

  await seats.fight(
    alone,
    payers.map(({ key }) => key),
    duel,
    { misses: 71 },
  );
  expect((await sdk.getDuel(alone, duel.duelId))!.sides[0].shots).toHaveLength(81);
  await expectExact(stage, ['BlokzDuel', duel.duelId], duel.orders, [2n * USDC, 0n]);
}, 120_000);

test('a paid Arena is sealed by a key of its own with free play shut, and costs the operator nothing', async () => {
  const stage = await start({ SPONSOR_IP_GAS: '1' });
  const { world, served, payers, operatorsCelo, celoOf, countSent } = stage;
  const before = await operatorsCelo();
  const { id, arena } = await enterArena(stage);
  await until(() => celoOf(stage.sponsor.relayers.sealer));
  const sent = await countSent();

  await seats.playRounds(world, served, arena, payers, async (body) => {
    await untilLevel(world, stage.server.index);
    expect(await sdk.askServer(served, `arenas/${id}/turns`, { body })).toEqual({ willSeal: true });
    if (body.player !== payers[1]!.player) return;
    const players = payers.map(({ player }) => player);
    await until(async () =>
      (await sdk.getSeals(served, arena, players)).every(({ rounds }) =>
        rounds.includes(body.round),
      ),
    );
    expect(await countSent()).toBe(sent);
  });
  await until(async () => (await sdk.getTournament(served, id))!.status === 'settled');
  await stage.settled();
  expect(await operatorsCelo()).toBeGreaterThan(before);
}, 120_000);

test('with no stock or no rate, a join is refused before any money moves, and the operator is told', async () => {
  const { world, served, payers, ask, relay, server } = await start();
  const tournamentId = await world.createTournament();
  const payer = payers[0]!;
  const need = sdk.tournamentFuelNeedOf((await sdk.getTournament(served, tournamentId))!);
  const playKey = await seats.fuelled(served, payer, need);
  const setPrice = (price: bigint) =>
    writeContract(world.wallet(0), {
      address: world.addresses.FeeCurrencyDirectory,
      args: [price],
      abi: parseAbi(['function setPrice(uint256)']),
    });
  async function expectRefused(code: string, problem?: string) {
    const joining = sdk.joinTournament(served, payer.wallet, { tournamentId, playKey, relay });
    await expect(joining).rejects.toMatchObject({ code });
    if (!problem) return;
    await expect(sdk.quoteFuel(served, need)).rejects.toMatchObject({ code });
    await untilLevel(world, server.index);
    await until(async () =>
      (await ask('status')).problems.some(({ key }) => key.startsWith(problem)),
    );
  }

  await setPrice(0n);
  await expectRefused('NoRate', 'fuel-no-rate');
  await setPrice(parseEther('0.2'));
  await expectRefused('FuelPriceRose');
  await world.client.setBalance({ address: world.addresses.Fuel, value: parseEther('0.1') });
  await setPrice(parseEther('0.1'));
  await expectRefused('OutOfFuel', 'fuel-low');
  expect(await world.usdcOf(payer.player)).toBe(seats.PURSE);
});

test('a second device’s key is fuelled the same way, once however often it is asked, and a key can keep some back', async () => {
  const { world, served, payers, relay, celoOf, settled } = await start();
  const tournamentId = await world.createTournament();
  const payer = payers[0]!;
  const first = await seats.takeSeat(served, payer, tournamentId);
  const need = sdk.tournamentFuelNeedOf((await sdk.getTournament(served, tournamentId))!);
  const key = world.guest();
  const playKey = await seats.fuelled(served, { ...payer, key }, need);
  const buy = () => sdk.fuelPlayKey(served, payer.wallet, { tournamentId, playKey, relay });
  await Promise.all([buy(), buy()]);

  expect(await world.usdcOf(payer.player)).toBe(
    seats.PURSE - 10n * USDC - first.payment - playKey.fuel.payment,
  );
  expect((await settled()).spentToday).toBe('0');
  const scope = sdk.playKeyScope(world.addresses.BlokzGame, tournamentId);
  expect(await sdk.canPlayFor(served, { player: payer.player, key: playKey.key, scope })).toBe(
    true,
  );
  const keep = parseEther('0.2');
  await sdk.sweepPlayKey(served, key, { to: payer.player, scope, keep });
  expect(Number((await celoOf(playKey.key)) - keep) / 1e18).toBeCloseTo(0.02, 1);
});

test('an organiser’s prepayment carries guests past a budget that could not, and what is left goes back unasked', async () => {
  const stage = await start({
    SPONSOR_DAILY_CELO: '6',
    SPONSOR_MAX_GWEI: '400',
    SPONSOR_IP_GAS: '1',
  });
  const { world, served, relay, payers, operatorsCelo } = stage;
  const { wallet, player } = payers[0]!;
  const now = await sdk.getChainTime(served);
  const terms = {
    name: 'Prepaid',
    token: world.addresses.USDC,
    entryFee: 0n,
    maxPlayers: 12,
    startTime: 0,
    joinDeadline: now + HOUR,
    endTime: now + 2 * HOUR,
    format: 'replay',
    moveLimit: 9,
    attempts: 2,
  } as const;
  const { relayers, contestGas } = await sdk.getSponsorTerms(served, { player, repays: true });
  expect(sdk.sponsoredGasOf(terms).play).toBeGreaterThan(contestGas!);
  const prepayment = await sdk.quotePrepayment(served, {
    terms,
    relayers: relayers!,
    isRelayed: true,
  });
  const before = await operatorsCelo();
  const { tournamentId } = await sdk.createTournament(served, wallet, { terms, prepayment, relay });
  const asked = { player, entry: { tournamentId } };
  expect(await sdk.getSponsorTerms(served, asked)).toMatchObject({
    isPrepaid: true,
    refusal: undefined,
  });

  const tournament = (await sdk.getTournament(served, tournamentId))!;
  for (let seat = 0; seat < terms.maxPlayers; seat++) {
    const key = world.guest();
    await sdk.joinTournament(served, key, { tournamentId, relay });
    await seats.playAttempts(world, served, { key, player: key.account.address }, tournament, {
      relay,
    });
  }
  expect((await stage.settled()).spentToday).toBe('0');
  expect(await operatorsCelo()).toBeGreaterThan(before);

  const { paid } = (await sdk.getTank(served, tournamentId))!;
  expect(paid * 2n).toBeGreaterThan(prepayment.order.payment);
  await world.wait(4 * HOUR);
  await until(async () => (await sdk.getTank(served, tournamentId))!.fuel === 0n);
  expect(await world.usdcOf(player)).toBe(seats.PURSE - prepayment.order.payment + paid);
}, 120_000);

test('with no server, an organiser adds to a tank and takes it all back', async () => {
  const stage = await start();
  const { world, alone } = stage;
  await stage.abandon();
  const tournamentId = await world.createTournament({ entryFee: 0n });
  const owner = world.accounts[0]!;
  const { terms } = (await sdk.getTournament(alone, tournamentId))!;
  const prepayment = await sdk.quotePrepayment(alone, { terms, relayers: stage.sponsor.relayers });
  const before = await world.usdcOf(owner);
  await sdk.prepayTournament(alone, world.wallet(0), { tournamentId, prepayment });
  expect(await world.usdcOf(owner)).toBe(before - prepayment.order.payment);

  const close = () => sdk.closeTank(alone, world.wallet(1), { tournamentId });
  await expect(close()).rejects.toMatchObject({ code: 'TankInUse' });
  await world.wait(4 * HOUR);
  await close();
  expect(await world.usdcOf(owner)).toBe(before);
});
