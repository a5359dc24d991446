// What a paid seat costs its player and the operator. Gas costs 200 gwei, and the server has its default settings.
import { firstFit, playArena, startBeacon } from '@blokaz/local-chain';
import * as sdk from '@blokaz/sdk';
import { setTimeout } from 'node:timers/promises';
import { formatEther, parseAbi, parseEther, type Address, type LocalAccount } from 'viem';
import { getBalance, writeContract } from 'viem/actions';
import { readDraft } from '../apps/web/src/features/tournaments/create/draft.ts';
import { blankDraft, PRESETS } from '../apps/web/src/features/tournaments/create/presets.ts';
import { createDatabase } from '../packages/sdk/test/database.ts';
import { startCeloNode } from '../packages/sdk/test/node.ts';
import * as seats from '../packages/sdk/test/seats.ts';
import { fundSponsor, spawnServer } from '../packages/sdk/test/server.ts';
import { HOUR, type World } from '../packages/sdk/test/world.ts';
import { report } from './report.ts';
import { relayFrom, signStarts } from './sponsor.ts';

const USDC = 1_000_000n;
const toCelo = (wei: bigint) => Number(formatEther(wei));

async function waitFor(check: () => Promise<unknown>) {
  while (!(await check())) await setTimeout(100);
}

type Scene = Awaited<ReturnType<typeof openScene>>;

async function openScene(world: World) {
  const node = await startCeloNode(world);
  const beacon = await startBeacon(world.blokaz);
  const database = await createDatabase('PostgreSQL');
  await fundSponsor(world);
  const server = await spawnServer(world, database, {
    RPC_URLS: node.url,
    BEACON_URLS: beacon.url,
  });
  const blokaz = { ...node.blokaz, beaconUrls: [beacon.url], server: { url: server.url } };
  const { relayers } = await sdk.getSponsorTerms(blokaz, { player: world.accounts[0]! });
  const celoOf = (address: Address) => getBalance(world.client, { address });
  return {
    world,
    node,
    blokaz,
    relayers: relayers!,
    celoOf,
    /** What the sponsor and its sealer hold, once nothing is on its way. */
    async operatorsCelo() {
      await waitFor(async () => (await sdk.askServer(blokaz, 'health'))['sponsor'].held === '0');
      return (await celoOf(relayers!.sponsor)) + (await celoOf(relayers!.sealer));
    },
    async payers(count: number) {
      const all: seats.Payer[] = [];
      while (all.length < count) all.push(await seats.newPayer(world, blokaz));
      return all;
    },
    untilSettled: (id: bigint) =>
      waitFor(async () => (await sdk.getTournament(blokaz, id))!.status === 'settled'),
    async close() {
      await server.kill();
      node.stop();
      beacon.stop();
      await database.drop();
    },
  };
}

const inScene = (bench: (scene: Scene) => Promise<void>) => async (world: World) => {
  const scene = await openScene(world);
  await bench(scene).finally(scene.close);
};

/** A contest of two, which is the dearest for each seat. `play` gives it, and what its first seat needs. */
async function measure(
  { world, blokaz, payers, operatorsCelo, relayers }: Scene,
  what: string,
  play: (two: seats.Payer[]) => Promise<{ contest: [sdk.LedgerName, bigint]; need: sdk.FuelNeed }>,
) {
  const two = await payers(2);
  const before = await operatorsCelo();
  const takings = await world.usdcOf(world.addresses.Fuel);
  const { contest, need } = await play(two);
  for (const payer of two) await seats.leave(world, blokaz, payer, contest);

  console.log(`  ${what}`);
  const cost = toCelo(before - (await operatorsCelo())) / 2;
  report('  the operator’s net cost of a seat', cost, 'CELO', { most: 0 });
  const kept = Number((await world.usdcOf(world.addresses.Fuel)) - takings) / 2e4;
  for (const cents of [50, 10]) {
    await writeContract(world.wallet(0), {
      address: world.addresses.FeeCurrencyDirectory,
      args: [parseEther(String(cents / 100))],
      abi: parseAbi(['function setPrice(uint256)']),
    });
    const { payment } = await sdk.quoteFuel(blokaz, {
      ...need,
      sponsor: relayers.sponsor,
      isRelayed: true,
    });
    report(`  with CELO at ${cents} cents, a player pays on entry`, Number(payment) / 1e4, 'cents');
    // It was played at 10 cents, and the same CELO is used at any price.
    report('    and in the end', (kept * cents) / 10, 'cents');
  }
}

async function createCup({ world, blokaz }: Scene, terms: Partial<sdk.Terms>) {
  const id = await world.createTournament({ entryFee: USDC, maxPlayers: 16, ...terms });
  return (await sdk.getTournament(blokaz, id))!;
}

async function createArena(scene: Scene, rounds: number, maxPlayers: number) {
  const startTime = (await sdk.getChainTime(scene.blokaz)) + 1800;
  const terms = {
    format: 'arena',
    startTime,
    maxPlayers,
    moveLimit: 3 * rounds,
    attempts: 1,
  } as const;
  const tournament = await createCup(scene, terms);
  return { tournament, arena: (await sdk.getArena(scene.blokaz, tournament.id))! };
}

export const benchFuel = inScene(async (scene) => {
  const { world, blokaz, untilSettled } = scene;
  for (const format of ['replay', 'live'] as const)
    await measure(scene, `${format}: 3 attempts of 90 moves`, async (two) => {
      const tournament = await createCup(scene, { format, moveLimit: 90, attempts: 3 });
      for (const payer of two) await seats.takeSeat(blokaz, payer, tournament.id);
      for (const payer of two) await seats.playAttempts(world, blokaz, payer, tournament);
      await world.wait(3 * HOUR);
      await untilSettled(tournament.id);
      return { contest: ['BlokzGame', tournament.id], need: sdk.tournamentFuelNeedOf(tournament) };
    });

  await measure(scene, 'arena: 20 rounds, each turn in a transaction of its own', async (two) => {
    const { tournament, arena } = await createArena(scene, 20, 16);
    const { id } = tournament;
    for (const payer of two) await seats.takeSeat(blokaz, payer, id);
    await seats.playRounds(world, blokaz, arena, two, async (body) => {
      await waitFor(() => sdk.askServer(blokaz, `arenas/${id}/turns`, { body }).catch(() => false));
      await waitFor(async () =>
        (await sdk.getSeals(blokaz, arena, [body.player]))[0]!.rounds.includes(body.round),
      );
    });
    await untilSettled(id);
    return { contest: ['BlokzGame', id], need: sdk.tournamentFuelNeedOf(tournament) };
  });

  await measure(scene, 'a staked duel of 40 shots each', async (two) => {
    const duel = await seats.stakeDuel(world, blokaz, two);
    await seats.fight(
      blokaz,
      two.map(({ key }) => key),
      duel,
      { misses: 30 },
    );
    return { contest: ['BlokzDuel', duel.duelId], need: sdk.duelFuelNeedOf(world.addresses.USDC) };
  });
});

/** Created as the app's form would, with a prepayment if it asks for one. The gate is left out. */
async function createPreset({ world, blokaz, relayers }: Scene, name: keyof typeof PRESETS) {
  const [token] = await sdk.getTokens(blokaz, 'BlokzGame');
  const draft = { ...blankDraft(token!), ...PRESETS[name](true) };
  const { terms, sponsorship } = readDraft(draft, await sdk.getChainTime(blokaz));
  const { contestGas } = await sdk.getSponsorTerms(blokaz, { player: world.accounts[0]! });
  const { entries, play } = sdk.sponsoredGasOf(terms!);
  const mustPrepay = terms!.entryFee === 0n && entries + play > contestGas!;
  const prepayment = mustPrepay
    ? await sdk.quotePrepayment(blokaz, { terms: terms!, relayers })
    : undefined;
  const asked = { terms: terms!, sponsorship, prepayment };
  const { tournamentId } = await sdk.createTournament(blokaz, world.wallet(0), asked);
  return { tournament: (await sdk.getTournament(blokaz, tournamentId))!, prepayment };
}

/** Every player here has one IP address. */
export const benchPresets = inScene(async (scene) => {
  const { world, blokaz, celoOf } = scene;
  const relay = sdk.relayToSponsor(blokaz);
  for (const name of ['Friends', 'Sponsored cup'] as const) {
    const { tournament, prepayment } = await createPreset(scene, name);
    const { id: tournamentId, terms } = tournament;
    let finished = 0;
    async function playSome() {
      for (let seat = 0; seat < terms.maxPlayers / 4; seat++) {
        const key = world.guest();
        await sdk.joinTournament(blokaz, key, { tournamentId, relay });
        await seats.playAttempts(world, blokaz, { key, player: key.account.address }, tournament, {
          relay,
        });
        finished++;
      }
    }
    await Promise.allSettled(Array.from({ length: 4 }, playSome));
    report(`${name}: seats that played every attempt`, finished, '', { least: terms.maxPlayers });
    if (!prepayment) continue;
    const { payment } = prepayment.order;
    report('  its organiser prepays, with CELO at 10 cents', Number(payment) / 1e6, 'dollars');
    report(
      '  and gets back',
      Number((await sdk.getTank(blokaz, tournamentId))!.paid) / 1e6,
      'dollars',
    );
  }

  // All its turns would be 18,000 transactions, and each key pays for its own whatever the others do.
  const { tournament } = await createPreset(scene, 'Community cup');
  const payers = await scene.payers(tournament.terms.maxPlayers);
  const held: bigint[] = [];
  for (const payer of payers) {
    await seats.takeSeat(blokaz, payer, tournament.id);
    held.push(await celoOf(payer.key.account.address));
  }
  let dearest = 0n;
  for (const [index, payer] of payers.slice(0, 3).entries()) {
    await seats.playAttempts(world, blokaz, payer, tournament);
    const used = held[index]! - (await celoOf(payer.key.account.address));
    if (used > dearest) dearest = used;
  }
  const enough = held.filter((wei) => wei >= 2n * dearest).length;
  report('Community cup: seats with fuel for twice the dearest of 3', enough, '', {
    least: payers.length,
  });
});

/** In real time. Each round's turns come at its last moment, and in every other round 200 guests come just before. */
export const benchRush = inScene(async (scene) => {
  const { world, node, blokaz } = scene;
  const size = 50;
  const rounds = 10;
  const { arena } = await createArena(scene, rounds, size);
  const payers = await scene.payers(size);
  for (const payer of payers) await seats.takeSeat(blokaz, payer, arena.tournamentId);
  await world.client.setNextBlockTimestamp({ timestamp: BigInt(arena.firstDealAt - 15) });
  await world.client.mine({ blocks: 1 });
  await world.mineEverySecond();

  const { dealAt, playBy } = sdk.roundTimesOf(arena, 0);
  const programs = payers.map(({ key, player }, index) => ({
    key: key.account as LocalAccount,
    player,
    choose: firstFit(index % 3),
    thinks: playBy - dealAt,
  }));
  let started = 0;
  async function rush() {
    for (let round = 0; round < rounds; round += 2) {
      const signed = await signStarts(world, blokaz, 200);
      const at = sdk.roundTimesOf(arena, round).playBy - 3;
      await waitFor(async () => (await sdk.getChainTime(blokaz)) >= at);
      const answers = await Promise.all(
        signed.map((call, index) => relayFrom(blokaz, call, `10.0.${round}.${index}`)),
      );
      started += answers.filter(({ ok }) => ok).length;
    }
  }
  await Promise.all([playArena(blokaz, arena, programs), rush()]);
  const seals = await sdk.getSeals(
    blokaz,
    arena,
    payers.map(({ player }) => player),
  );
  const sealed = seals.reduce((sum, seal) => sum + seal.rounds.length, 0);
  const short = [...Array(rounds).keys()].filter((round) =>
    seals.some((seal) => !seal.rounds.includes(round)),
  );
  if (short.length > 0) console.log(`  Rounds that lost turns: ${short.join(', ')}`);
  report(`paid turns lost, of ${size * rounds}`, size * rounds - sealed, '', { most: 0 });
  report('guests’ games that the sponsor took on meanwhile, of 1,000', started, '');
  report('transactions that the node turned away', node.turnedAway, '', { most: 0 });
});
