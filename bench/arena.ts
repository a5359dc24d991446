// Paid Arenas of 20 rounds of 18 seconds, whose players sign with play keys as the app's do.
import { arenaReplay, packTurn, playReplay } from '@blokaz/engine';
import { firstFit, playArena, startBeacon } from '@blokaz/local-chain';
import * as sdk from '@blokaz/sdk';
import { encodeFunctionData, parseAbi, type Hash, type LocalAccount } from 'viem';
import { getBlockNumber, getContractEvents, getTransactionReceipt } from 'viem/actions';
import { crowdOf, joinAll, sendAll } from '../packages/sdk/test/crowd.ts';
import { createDatabase } from '../packages/sdk/test/database.ts';
import { fundSponsor, spawnServer } from '../packages/sdk/test/server.ts';
import type { World } from '../packages/sdk/test/world.ts';
import { pause } from './browser.ts';
import { median, report } from './report.ts';

const FEE = 1_000_000n;
const ROUNDS = 20;
const TOKEN = parseAbi(['function mint(address, uint256)', 'function approve(address, uint256)']);

async function fill(world: World, size: number) {
  const { USDC, BlokzGame, PlayKeys } = world.addresses;
  const startTime = (await sdk.getChainTime(world.blokaz)) + 900;
  const id = await world.createTournament({
    format: 'arena',
    entryFee: FEE,
    maxPlayers: size,
    startTime,
    moveLimit: 3 * ROUNDS,
    attempts: 1,
  });
  const programs = crowdOf(size, `arena of ${size}`).map((player, index) => ({
    player,
    key: world.guest().account as LocalAccount,
    choose: firstFit(index % 3),
  }));
  const scope = sdk.playKeyScope(BlokzGame, id);
  const each = (to, abi, functionName, argsOf) =>
    sendAll(
      world,
      programs.map((program) => ({
        from: program.player,
        to,
        data: encodeFunctionData({ abi, functionName, args: argsOf(program) }),
      })),
    );
  await each(USDC, TOKEN, 'mint', ({ player }) => [player, FEE]);
  await each(USDC, TOKEN, 'approve', () => [BlokzGame, FEE]);
  await each(PlayKeys, sdk.playKeysAbi, 'authorize', ({ key }) => [
    key.address,
    scope,
    startTime + 3600,
  ]);
  const players = programs.map(({ player }) => player);
  await joinAll(world, id, players);
  return { arena: (await sdk.getArena(world.blokaz, id))!, programs, players };
}

async function goTo({ client }: World, time: number) {
  await client.setNextBlockTimestamp({ timestamp: BigInt(time) });
  await client.mine({ blocks: 1 });
}

async function gasOf({ client }: World, work: (onSent: (hash: Hash) => void) => Promise<unknown>) {
  const hashes: Hash[] = [];
  await work((hash) => hashes.push(hash));
  const receipts = await Promise.all(hashes.map((hash) => getTransactionReceipt(client, { hash })));
  return receipts.reduce((sum, { gasUsed }) => sum + Number(gasUsed), 0);
}

/** Each round is sealed in batches of up to 100. */
export async function benchArena(world: World) {
  const beacon = await startBeacon(world.blokaz);
  const blokaz = { ...world.blokaz, beaconUrls: [beacon.url] };
  const wallet = world.wallet(1);
  for (const size of [2, 50, 200]) {
    const { arena, programs } = await fill(world, size);
    const deal = [] as bigint[];
    const batches = [] as number[];
    const turns = [] as sdk.SignedTurn[];
    for (let round = 0; round < ROUNDS; round++) {
      await goTo(world, sdk.roundTimesOf(arena, round).dealAt);
      deal.push((await sdk.fetchDeal(blokaz, arena, round)).dealSeed);
      for (const { key, player, choose } of programs) {
        const own = turns.filter((turn) => turn.player === player).map(({ moves }) => moves);
        const { grid, currentPieces } = playReplay(arenaReplay(deal, own));
        const moves = packTurn(choose(grid, currentPieces));
        turns.push(
          await sdk.signTurn(key, arena, { round, player, moves, salt: world.nextSeed() }),
        );
      }
      for (let from = round * size; from < turns.length; from += 100) {
        const batch = { arena, turns: turns.slice(from, from + 100) };
        batches.push(
          await gasOf(world, (onSent) => sdk.sealTurns(blokaz, wallet, { ...batch, onSent })),
        );
      }
    }
    await goTo(world, sdk.roundTimesOf(arena, ROUNDS).dealAt);
    const { tournamentId } = arena;
    const parts = {
      'sealing its turns': batches.reduce((sum, gas) => sum + gas),
      'verifying its beacon rounds and opening its seats': await gasOf(world, (onSent) =>
        sdk.scoreArena(blokaz, wallet, { tournamentId, turns, onSent }),
      ),
      settling: await gasOf(world, (onSent) =>
        sdk.finalizeTournament(blokaz, wallet, { tournamentId, onSent }),
      ),
    };
    const whole = Object.values(parts).reduce((sum, gas) => sum + gas);
    report(`an Arena of ${size}`, whole, 'gas');
    for (const [what, gas] of Object.entries(parts)) report(`  ${what}`, gas, 'gas');
    if (size === 200)
      report('a turn, in the dearest batch of 100', Math.max(...batches) / 100, 'gas', {
        most: 20_000,
      });
  }
  beacon.stop();
}

/** In real time. A quarter of the programs send at the last moment that the app would. */
export async function benchShow(world: World) {
  const { arena, programs, players } = await fill(world, 200);
  const { tournamentId, turnSeconds } = arena;
  const beacon = await startBeacon(world.blokaz);
  const database = await createDatabase('PostgreSQL');
  await fundSponsor(world);
  // These seats bought no fuel, and have one IP address.
  const env = { BEACON_URLS: beacon.url, SPONSOR_IP_GAS: '1000000000' };
  const server = await spawnServer(world, database, env);
  const blokaz = { ...world.blokaz, server: { url: server.url } };
  try {
    await goTo(world, arena.firstDealAt - 15);
    await world.mineEverySecond();
    const fromBlock = await getBlockNumber(world.client, { cacheTime: 0 });
    const { dealAt, playBy } = sdk.roundTimesOf(arena, 0);
    const timed = programs.map((program, index) => ({
      ...program,
      thinks: (playBy - dealAt) * Math.min(1, (index + 1) / 150),
    }));
    const { deal, turns, secondsToPlay } = await playArena(blokaz, arena, timed);

    const seals = await sdk.getSeals(blokaz, arena, players);
    const sealed = seals.reduce((sum, { rounds }) => sum + rounds.length, 0);
    report(`turns lost, of ${200 * ROUNDS}`, 200 * ROUNDS - sealed, '', { most: 0 });
    const batches = await getContractEvents(world.client, {
      address: arena.address,
      abi: sdk.arenaAbi,
      eventName: 'TurnsSealed',
      fromBlock,
    });
    report('transactions that sealed them', batches.length, '');
    const sealing = await gasOf(world, async (onSent) =>
      batches.forEach(({ transactionHash }) => onSent(transactionHash)),
    );
    report('their gas, for each turn', sealing / sealed, 'gas');

    const ended = performance.now();
    while ((await sdk.getTournament(blokaz, tournamentId))!.status === 'open') await pause(500);
    report('from the end until the keeper has settled it', (performance.now() - ended) / 1000, 's');
    const standings = await sdk.getStandings(blokaz, tournamentId);
    const wrong = standings.filter(
      ({ player, score }) =>
        score !== playReplay(arenaReplay(deal, turns[players.indexOf(player)]!)).score,
    );
    report(`scores that are not the engine’s, of ${standings.length}`, wrong.length, '', {
      most: 0,
    });
    report(`time to play, of ${turnSeconds} s: median`, median(secondsToPlay), 's', { least: 12 });
    report('  in the shortest round', Math.min(...secondsToPlay), 's', { least: 12 });
  } finally {
    beacon.stop();
    await server.kill();
    await database.drop();
  }
}
