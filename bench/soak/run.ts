// 240 players for ten minutes, on two servers, while one server, the database and the RPC are killed and slowed.
// From the deploy script on, they use a node that has Celo's limits.
import * as sdk from '@blokaz/sdk';

import { DeterministicRNG } from '@blokaz/engine';
import { startAnvil, startBeacon } from '@blokaz/local-chain';
import { execa } from 'execa';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { createClient, encodeFunctionData, parseAbi } from 'viem';
import { getBlockNumber, getContractEvents } from 'viem/actions';
import { checkDeployment } from '../../apps/server/src/index.ts';
import { sendAll } from '../../packages/sdk/test/crowd.ts';
import { createDatabase } from '../../packages/sdk/test/database.ts';
import { startCeloNode } from '../../packages/sdk/test/node.ts';
import { fundSponsor, spawnServer } from '../../packages/sdk/test/server.ts';
import { HOUR, worldOn } from '../../packages/sdk/test/world.ts';
import { deployLocal } from '../../scripts/genesis.ts';
import { median, report } from '../report.ts';
import { playSeat } from './arena.ts';
import {
  collect,
  duel,
  enter,
  enterLive,
  FEE,
  join,
  playRanked,
  sellBack,
  type Crowd,
  type Device,
} from './players.ts';
import { startWire, type Wire } from './wire.ts';

const SECONDS = 600;
const PURSE = 100_000_000n;
const pause = (seconds: number) => setTimeout(seconds * 1000);

const anvil = await startAnvil();
const node = await startCeloNode(anvil, { isPublic: true });
const addresses = await deployLocal(anvil, node.url);
node.keptBlocks = 300;
const world = await worldOn({
  ...anvil,
  addresses,
  blokaz: { client: anvil.client, addresses },
  rpc: (request) => fetch(anvil.url, request),
});
const database = await createDatabase('PostgreSQL');
const rpc = await startWire(node.url);
const db = await startWire(database.env.DATABASE_URL);
await fundSponsor(world, '10000');
const beacon = await startBeacon(world.blokaz);
// Every player here has the same IP address.
const env = {
  BEACON_URLS: beacon.url,
  RPC_URLS: rpc.url,
  DATABASE_URL: db.url,
  SPONSOR_IP_GAS: '100000000000',
  // The guests record every game on the chain, which at 200 gwei is more than a day's usual budget.
  SPONSOR_DAILY_CELO: '2000',
  LOG_LEVEL: 'info',
};
const steady = await spawnServer(world, database, env);
let victim = await spawnServer(world, database, env);

const devices = Array.from({ length: 240 }, (_, index): Device => {
  const client = createClient({
    chain: sdk.NETWORKS.local,
    transport: sdk.rpcTransport([rpc.url]),
    pollingInterval: 1000,
  });
  const blokaz = {
    client,
    addresses: world.addresses,
    beaconUrls: [beacon.url],
    server: { url: [steady, victim][index % 2]!.url },
  };
  return {
    blokaz,
    wallet: world.guest(),
    relay: sdk.relayToSponsor(blokaz),
    keys: [],
  };
});
const entrants = devices.slice(0, 60);
const duellists = devices.slice(60, 80);
const guests = devices.slice(80);
const replayers = entrants.slice(0, 36);
const livePlayers = entrants.slice(36, 48);
const arenaPlayers = entrants.slice(48);
const addressOf = ({ wallet }: Device) => wallet.account.address;
const abi = parseAbi(['function mint(address, uint256)']);
await sendAll(
  world,
  [...entrants, ...duellists].map((device) => ({
    from: world.accounts[0]!,
    to: world.addresses.USDC,
    data: encodeFunctionData({ abi, args: [addressOf(device), PURSE] }),
  })),
);
const prizeShares = Array.from({ length: 20 }, (_, place) => 20 - place);
const tournamentId = await world.createTournament({
  entryFee: FEE,
  maxPlayers: 100,
  moveLimit: 9,
  prizeShares,
});
const liveId = await world.createTournament({
  entryFee: FEE,
  maxPlayers: 20,
  format: 'live',
  moveLimit: 30,
});
const arenaId = await world.createTournament({
  format: 'arena',
  entryFee: FEE,
  maxPlayers: 20,
  moveLimit: 30,
  attempts: 1,
  startTime: (await sdk.getChainTime(world.blokaz)) + 150,
});
const cupIds = [tournamentId, liveId, arenaId];
await world.mineEverySecond();

async function upset(wire: Wire, change: Parameters<Wire['set']>[0], seconds: number) {
  wire.set(change);
  await pause(seconds);
  wire.set({ isCut: false, delayMs: 0 });
}
async function freeze(pid: number, seconds: number) {
  process.kill(pid, 'SIGSTOP');
  await pause(seconds);
  process.kill(pid, 'SIGCONT');
}
/** Only the throwaway cluster of `scripts/withPostgres.sh` is ours to kill. */
const cluster = process.env.PG_CLUSTER_CONF_ROOT && [process.env.PGVERSION!, 'regress'];
const FAULTS = Object.entries({
  async 'the server is killed'() {
    await victim.kill();
    await pause(5);
    victim = await spawnServer(world, database, { ...env, PORT: victim.port });
  },
  'the RPC is cut': () => upset(rpc, { isCut: true }, 10),
  async 'the database is killed'() {
    if (!cluster) return upset(db, { isCut: true }, 8);
    await execa('pg_ctlcluster', [...cluster, 'stop', '-m', 'immediate']);
    await pause(6);
    await execa('pg_ctlcluster', [...cluster, 'start'], { stdio: 'ignore' });
  },
  'the RPC is slow': () => upset(rpc, { delayMs: 1200 }, 15),
  'the server hangs': () => freeze(victim.pid, 8),
  'the database is slow': () => upset(db, { delayMs: 60 }, 15),
  'the chain hangs': () => freeze(world.pid, 8),
});

const luck = new DeterministicRNG(1n);
const crowd: Crowd = {
  world,
  runs: new Map(),
  errors: new Map(),
  duels: 0,
  isOver: false,
  async think(seconds) {
    for (let left = luck.next() * seconds; left > 0 && !crowd.isOver; left--) await pause(1);
  },
};
const memory: number[] = [];
async function sampleMemory() {
  const text = await (await fetch(`${steady.url}/api/v1/metrics`)).text();
  memory.push(Number(/^process_resident_memory_bytes (\d+)/m.exec(text)![1]) / 1e6);
}
let faults = 0;
async function wreak() {
  for (const end = Date.now() + SECONDS * 1000; Date.now() < end; faults++) {
    await pause(18);
    await sampleMemory();
    const [name, cause] = FAULTS[faults % FAULTS.length]!;
    console.log(`${crowd.runs.size} games so far, and ${name}`);
    await cause();
  }
  crowd.isOver = true;
}
let arenaSeats: Awaited<ReturnType<typeof playSeat>>[] = [];
async function runArena() {
  const arena = (await sdk.getArena(world.blokaz, arenaId))!;
  const playing = arenaPlayers.map(async (device, index) => {
    await crowd.think(30);
    await join(crowd, device, arenaId);
    return playSeat(crowd, device, arena, index % 3);
  });
  arenaSeats = await Promise.all(playing);
}
async function runCups() {
  await Promise.all([
    ...replayers.map((device) => enter(crowd, device, tournamentId)),
    ...livePlayers.map((device) => enterLive(crowd, device, liveId)),
    runArena(),
  ]);
  await world.client.increaseTime({ seconds: 3 * HOUR });
  for (const id of cupIds)
    while ((await sdk.getTournament(world.blokaz, id).catch(() => undefined))?.status !== 'settled')
      await pause(2);
  await Promise.all(entrants.map((device) => collect(crowd, device)));
}

try {
  const [duelCounts] = await Promise.all([
    Promise.all(
      duellists.slice(0, 10).map((first, index) => duel(crowd, first, duellists[10 + index]!)),
    ),
    wreak(),
    runCups(),
    ...guests.map((device) => playRanked(crowd, device)),
  ]);
  const payers = [...entrants, ...duellists];
  await Promise.all(payers.map((device) => sellBack(crowd, device)));
  const served = { ...world.blokaz, server: { url: victim.url } };
  const head = await getBlockNumber(world.client, { cacheTime: 0 });
  while ((await sdk.askServer<{ block: bigint }>(served, 'games')).block < head) await pause(1);

  let lost = 0;
  let unlike = 0;
  for (const [gameId, score] of crowd.runs) {
    const game = (await sdk.getGame(world.blokaz, gameId))!;
    const indexed = await sdk.askServer<sdk.Game>(served, `games/${gameId}`);
    lost += Number(game.status !== 'submitted' || game.score !== score);
    unlike += Number(!isDeepStrictEqual({ ...indexed, ...game }, indexed));
  }
  const standings: sdk.Standing[] = [];
  for (const id of cupIds) {
    const rows = await sdk.getStandings(world.blokaz, id);
    const cup = await sdk.askServer<{ standings: sdk.Standing[] }>(served, `tournaments/${id}`);
    unlike += rows.filter(
      (row, at) => !isDeepStrictEqual({ ...cup.standings[at], ...row }, cup.standings[at]),
    ).length;
    standings.push(...rows);
  }
  const standingOf = (address) => standings.find(({ player }) => player === address)!;
  lost += arenaSeats.filter(({ player, score }) => standingOf(player).score !== score).length;
  const sales = await getContractEvents(world.client, {
    address: world.addresses.Fuel,
    abi: sdk.fuelAbi,
    eventName: 'FuelBoughtBack',
    fromBlock: 0n,
    strict: true,
  });
  const fuelCostOf = (device: Device) =>
    device.keys.reduce((sum, { payment }) => sum + payment, 0n) -
    sales.reduce(
      (sum, { args }) => sum + (args.player === addressOf(device) ? args.refund : 0n),
      0n,
    );
  for (let id = 1n; id <= crowd.duels; id++) {
    const indexed = await sdk.askServer<sdk.Duel>(served, `duels/${id}`);
    unlike += Number(indexed.status !== (await sdk.getDuel(world.blokaz, id))!.status);
  }
  const expected = [
    ...entrants.map((device) => standingOf(addressOf(device)).prize - FEE),
    ...[1n, -1n].flatMap((sign) => duelCounts.map((count) => sign * count * FEE)),
  ];
  const balances = await Promise.all(payers.map((device) => world.usdcOf(addressOf(device))));
  const purses = (await checkDeployment(served, 1n)).ledgers.flatMap(({ tokens }) => tokens);
  const inexact = purses.filter(
    ({ held, revenue, weeklyPool, owedToPlayers }) =>
      owedToPlayers !== 0n || held !== revenue + weeklyPool,
  );
  const extraGames =
    Number((await sdk.askServer<sdk.Page<sdk.Game>>(served, 'games')).items[0]!.id) -
    crowd.runs.size -
    arenaSeats.filter(({ score }) => score > 0).length;
  const quarter = (index: number) =>
    median(memory.slice((index * memory.length) / 4, ((index + 1) * memory.length) / 4));

  console.log(
    `Errors that players met: ${[...crowd.errors].map((entry) => entry.join(' ')).join(', ')}`,
  );
  report('faults', faults, '');
  report('passing errors of the node', node.passingErrors, '');
  report('staked duels', crowd.duels, '');
  report(`runs lost, of ${crowd.runs.size + arenaSeats.length}`, lost, '', { most: 0 });
  // A turn cannot be sealed while the RPC is cut, for the server and for its player alike.
  const unsealed = arenaSeats.reduce((sum, seat) => sum + seat.unsealed, 0);
  report(`Arena turns that missed their round, of ${10 * arenaSeats.length}`, unsealed, '');
  report('games started twice', extraGames, '', { most: 0 });
  report(
    `balances that are wrong, of ${balances.length}`,
    balances.filter((held, at) => held !== PURSE + expected[at]! - fuelCostOf(payers[at]!)).length,
    '',
    { most: 0 },
  );
  report('ledgers that are not exact', inexact.length, '', { most: 0 });
  report('rows in which the index differs from the chain', unlike, '', { most: 0 });
  report('memory of the server that is never killed: second quarter', quarter(1), 'MB');
  report('  last quarter', quarter(3), 'MB', { most: 1.15 * quarter(1) });
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
process.kill(world.pid, 'SIGCONT');
beacon.stop();
node.stop();
await Promise.all([steady.kill(), victim.kill(), world.stop()]);
await database.drop().catch(console.warn);
process.exit();
