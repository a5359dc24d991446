// The chain of an earlier release, on today's contracts. `release2.ts` says what it holds.
import * as sdk from '@blokaz/sdk';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { gzipSync } from 'node:zlib';
import {
  createClient,
  createTestClient,
  http,
  keccak256,
  parseEventLogs,
  publicActions,
  slice,
  toHex,
  walletActions,
  zeroHash,
} from 'viem';
import { expect, onTestFinished, test } from 'vitest';
import { DIST, HOUR } from '../../sdk/test/world.ts';
import { hostChain, readGenesis } from '../src/index.ts';
import { unpackState, type State } from '../src/state.ts';
import { BEFORE, copyChainTo, TOURNAMENTS } from './release2.ts';

const { addresses } = readGenesis(DIST);
const game = { address: addresses.BlokzGame, abi: sdk.gameAbi };
const USDC = 1_000_000n;
const word = (value: bigint | number) => toHex(value, { size: 32 });

function oldFolder() {
  const data = mkdtempSync(`${tmpdir()}/blokaz-`);
  onTestFinished(() => rmSync(data, { recursive: true }));
  copyChainTo(data);
  return data;
}

const readState = (data: string) => unpackState(readFileSync(`${data}/chain.json.gz`));

function changeState(data: string, change: (state: State) => void) {
  const state = readState(data);
  change(state);
  writeFileSync(`${data}/chain.json.gz`, gzipSync(JSON.stringify(state)));
}

async function host(data = oldFolder()) {
  const chain = await hostChain({ dist: DIST, data, blockTime: 100 });
  onTestFinished(chain.stop);
  const transport = http('http://localhost/rpc', {
    fetchFn: (_url, request) => chain.rpc(request!),
    batch: true,
    timeout: 0,
  });
  const client = createTestClient({ mode: 'anvil', transport, cacheTime: 0, pollingInterval: 50 })
    .extend(publicActions)
    .extend(walletActions);
  const accounts = await client.getAddresses();
  return {
    data,
    client,
    accounts,
    stop: chain.stop,
    blokaz: { client, addresses },
    wallet: (player: number) =>
      createClient({ transport, account: accounts[player]!, pollingInterval: 50 }),
    logsOf: (address) => client.getLogs({ address, fromBlock: 0n }),
  };
}

test('everything reads as it did, and every block keeps its hash', async () => {
  const { blokaz, client } = await host();
  expect((await client.getBlock({ blockNumber: BEFORE.head.number })).hash).toBe(BEFORE.head.hash);

  for (const [index, before] of BEFORE.tournaments.entries()) {
    const { id } = before;
    const isBlocked = id === TOURNAMENTS.shutOut;
    expect(await sdk.getTournament(blokaz, id)).toMatchObject({
      ...before,
      joiningWasBlocked: isBlocked,
      prizePool: before.prizePool - (isBlocked ? before.sponsorship : 0n),
    });
    expect(await sdk.getStandings(blokaz, id)).toMatchObject(
      BEFORE.standings[index]!.map((row) => (isBlocked ? { ...row, prize: 0n } : row)),
    );
  }
  for (const [index, before] of BEFORE.games.entries()) {
    expect(await sdk.getGame(blokaz, before.id)).toEqual(before);
    expect((await sdk.getReplay(blokaz, before.id))?.replay ?? null).toEqual(BEFORE.replays[index]);
  }
  for (const before of BEFORE.duels)
    expect(await sdk.getDuel(blokaz, before.id)).toEqual({ ...before, isLoserRepaid: false });
  expect(await sdk.getLeaderboard(blokaz, await sdk.getCurrentEpoch(blokaz))).toEqual(
    BEFORE.leaderboard,
  );

  for (const { player, claims, trophies, mintable } of BEFORE.players) {
    expect(await sdk.getClaims(blokaz, player)).toEqual(claims);
    expect((await sdk.listTrophies(blokaz, { player })).items).toMatchObject(trophies);
    const asked = BEFORE.tournaments.map(({ id }) =>
      sdk.canMintTrophy(blokaz, { contest: { kind: 'tournament', id }, player }),
    );
    expect(await Promise.all(asked)).toEqual(mintable);
  }
});

test('the logs of both releases become the events of this one', async () => {
  const { logsOf, accounts } = await host();
  const [gameLogs, duelLogs] = await Promise.all(
    [addresses.BlokzGame, addresses.BlokzDuel].map(logsOf),
  );
  expect(parseEventLogs({ abi: sdk.gameAbi, logs: gameLogs })).toHaveLength(gameLogs.length);
  expect(parseEventLogs({ abi: sdk.duelAbi, logs: duelLogs })).toHaveLength(duelLogs.length);
  const argsOf = (eventName) =>
    parseEventLogs({
      abi: [...sdk.gameAbi, ...sdk.duelAbi],
      logs: [...gameLogs, ...duelLogs],
      eventName,
    }).map(({ args }) => args);

  expect(argsOf('GameStarted')).toMatchObject(
    BEFORE.games.map(({ id, rulesVersion, moveLimit, seedHash }) => ({
      gameId: id,
      rulesVersion,
      moveLimit,
      seedHash,
    })),
  );
  const unproved = BEFORE.games.filter(
    ({ status, format }) => status === 'abandoned' || (status === 'submitted' && format === 'live'),
  );
  expect(argsOf('GameEnded')).toEqual(
    unproved.map(({ id, status }) => ({ gameId: id, status: status === 'submitted' ? 2 : 3 })),
  );
  expect(argsOf('TournamentCreated')).toMatchObject(
    BEFORE.tournaments.map(({ id, terms: { name, maxPlayers, prizeShares = [] } }) => ({
      id,
      terms: { name, maxPlayers, prizeShares },
    })),
  );
  expect(argsOf('TournamentClosed')).toMatchObject([
    { id: TOURNAMENTS.welcome, protocolRevenue: 0n, weeklyPool: 0n },
    { id: TOURNAMENTS.firstLive, protocolRevenue: 1_500_001n, weeklyPool: 1_500_002n },
    { id: TOURNAMENTS.calledOff, protocolRevenue: 0n, weeklyPool: USDC },
    { id: TOURNAMENTS.settledSmall, protocolRevenue: 2n * USDC, weeklyPool: 2n * USDC },
    { id: TOURNAMENTS.settledCup, protocolRevenue: USDC, weeklyPool: USDC },
    { id: TOURNAMENTS.lonely, protocolRevenue: 0n, weeklyPool: USDC / 2n },
  ]);
  expect(argsOf('ScoresCounted')).toEqual([{ id: TOURNAMENTS.crowd, counted: 101n }]);
  expect(argsOf('Claimed')).toMatchObject([
    { account: accounts[1], to: accounts[1] },
    { account: accounts[1], to: accounts[5] },
    { account: accounts[2], to: accounts[2] },
    { account: accounts[4], to: accounts[4] },
  ]);
  expect(argsOf('DuelCreated')).toMatchObject(
    BEFORE.duels.map(({ id, moveSeconds, sides }) => ({ id, moveSeconds, root: sides[0].root })),
  );
  expect(argsOf('DuelJoined')).toMatchObject(
    BEFORE.duels.map(({ id, sides }) => ({ id, root: sides[1].root })),
  );
});

test('open tournaments wait for whom they should, and an entrant of release 0.1 can leave', async () => {
  const { blokaz, client, wallet, accounts } = await host();
  await sdk.leaveTournament(blokaz, wallet(2), { tournamentId: TOURNAMENTS.farOff });
  expect(await sdk.getStandings(blokaz, TOURNAMENTS.farOff)).toMatchObject([
    { player: accounts[1] },
    { player: accounts[3] },
  ]);
  expect(
    await client.readContract({
      address: addresses.BlokzArena,
      abi: sdk.arenaAbi,
      functionName: 'getSchedule',
      args: [TOURNAMENTS.openArena],
    }),
  ).toMatchObject({ unopened: 2 });

  const canFinalizeAt = async (id: bigint, secondsAfterEnd: number) => {
    const { endTime } = (await sdk.getTournament(blokaz, id))!.terms;
    const blockOverrides = { time: BigInt(endTime + secondsAfterEnd) };
    const call = { ...game, functionName: 'getTournament', args: [id], blockOverrides } as const;
    return (await client.readContract(call)).canFinalize;
  };
  for (const id of [TOURNAMENTS.openSmall, TOURNAMENTS.openCup]) {
    expect(await canFinalizeAt(id, 0)).toBe(false);
    expect(await canFinalizeAt(id, HOUR)).toBe(true);
  }
  expect(await canFinalizeAt(TOURNAMENTS.refereed, 24 * HOUR)).toBe(false);
  expect(await canFinalizeAt(TOURNAMENTS.refereed, 25 * HOUR)).toBe(true);
});

test('a restart migrates nothing again', async () => {
  const first = await host();
  await first.stop();
  const migrated = readState(first.data);
  await (await host(first.data)).stop();
  const restarted = readState(first.data);

  for (const address of Object.values(addresses).map((mixed) => mixed.toLowerCase()))
    expect(restarted.accounts[address]).toEqual(migrated.accounts[address]);
  expect(restarted.transactions).toEqual(expect.arrayContaining(migrated.transactions!));
});

test('a proxy that its owner has pointed at other code keeps its storage and its logs', async () => {
  const data = oldFolder();
  const proxy = addresses.BlokzGame.toLowerCase();
  const implementation = word(BigInt(keccak256(toHex('eip1967.proxy.implementation'))) - 1n);
  changeState(data, ({ accounts }) => {
    accounts[proxy]!.storage[implementation] = word(0x1234);
  });
  const logsIn = ({ transactions }: State) =>
    transactions!
      .flatMap(({ receipt }) => receipt.logs.filter(({ address }) => address === proxy))
      .map((log) => JSON.stringify(log))
      .sort();
  const before = readState(data);

  await (await host(data)).stop();
  expect(readState(data).accounts[proxy]!.storage).toEqual(before.accounts[proxy]!.storage);
  expect(logsIn(readState(data))).toEqual(logsIn(before));
});

test.each([
  [
    'is from a newer release',
    'from a newer release',
    ({ accounts }: State) => {
      const mark = slice(keccak256(toHex('Blokaz local chain version')), 12);
      accounts[mark] = { nonce: 1, balance: '0x0', code: '0x', storage: { [zeroHash]: word(99) } };
    },
  ],
  [
    'fails in the last part of its migration',
    'Data size',
    ({ transactions }: State) => {
      for (const log of transactions!.flatMap(({ receipt }) => receipt.logs))
        if (log.address === addresses.BlokzArena.toLowerCase()) log.data = '0x00';
    },
  ],
])('a chain that %s is left as it is', async (_, message, change) => {
  const data = oldFolder();
  changeState(data, change);
  const read = () =>
    ['chain.json.gz', 'ticks'].map((name) => readFileSync(`${data}/${name}`, 'hex'));
  const before = read();
  await expect(host(data)).rejects.toThrow(message);
  expect(read()).toEqual(before);
});
