// Data folders of earlier releases, with today's server. `release2.ts` says what the newer one holds.
import { liveDealSeed, playReplay, saltedDealSeed, type Replay } from '@blokaz/engine';
import { hostChain } from '@blokaz/local-chain';
import * as sdk from '@blokaz/sdk';
import { PGlite } from '@electric-sql/pglite';
import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gunzipSync } from 'node:zlib';
import { createClient, createTestClient, erc20Abi, http, type Address } from 'viem';
import { getAddresses, getBlockNumber, readContract } from 'viem/actions';
import { expect, onTestFinished, test, vi } from 'vitest';
import { longGame, planTray } from '../../../packages/engine/test/bots.ts';
import {
  BEFORE,
  copyChainTo,
  fleetOf,
  seedOf,
  TOURNAMENTS,
  unzip,
} from '../../../packages/local-chain/test/release2.ts';
import { createDatabase } from '../../../packages/sdk/test/database.ts';
import { DIST, HOUR } from '../../../packages/sdk/test/world.ts';
import { startLocalServer } from '../src/localServer.ts';

const RELEASED = new URL('../../../packages/local-chain/test/chain-v1.json.gz', import.meta.url);
const USDC = 1_000_000n;
const PATIENTLY = { timeout: 60_000, interval: 100 };

/** Runs a folder as `blokaz play` does, until its index has caught up. */
async function play({ data, drop }: Awaited<ReturnType<typeof createDatabase>>) {
  const chain = await hostChain({ dist: DIST, data, blockTime: 100 });
  const server = await startLocalServer(chain, { dist: DIST, data, env: {} });
  const site = createServer(getRequestListener(server.routes.fetch)).listen(0, '127.0.0.1');
  onTestFinished(async () => {
    site.close().closeAllConnections();
    await server.stop().then(chain.stop).then(drop);
  });
  await once(site, 'listening');
  await vi.waitUntil(() => server.index.status().isLive, PATIENTLY);

  const transport = http('http://localhost/rpc', {
    fetchFn: (_url, request) => chain.rpc(request!),
    batch: true,
    timeout: 0,
  });
  const client = createTestClient({ mode: 'anvil', transport, cacheTime: 0, pollingInterval: 50 });
  const accounts = await getAddresses(client);
  const url = `http://127.0.0.1:${(site.address() as AddressInfo).port}`;
  const blokaz = { client, addresses: chain.addresses, server: { url } };
  return {
    blokaz,
    client,
    accounts,
    wallet: (player: number) =>
      createClient({ transport, account: accounts[player]!, pollingInterval: 50 }),
    /** For each ledger, the USDC that it holds beyond what the index says it owes. */
    async findSurpluses() {
      const { ledgers } = await sdk.askServer(blokaz, 'status');
      return ledgers.map(({ tokens }) => {
        const usdc = tokens.find(({ address }) => address === chain.addresses.USDC);
        if (usdc.owedToPlayers === null) return null;
        const debts = [usdc.owedToPlayers, usdc.revenue, usdc.weeklyPool].map(BigInt);
        return debts.reduce((left, debt) => left - debt, BigInt(usdc.held));
      });
    },
  };
}

test('the games in a data folder of release 0.1, whose events say less, are indexed whole', async () => {
  const folder = await createDatabase();
  writeFileSync(`${folder.data}/chain.json`, gunzipSync(readFileSync(RELEASED)));
  const { blokaz, findSurpluses } = await play(folder);

  for (const [id, score] of [
    [1n, 472],
    [2n, 23],
  ] as const) {
    const game = await sdk.askServer<sdk.Game & { replay: Replay }>(blokaz, `games/${id}`);
    expect(game).toMatchObject((await sdk.getGame(blokaz, id))!);
    expect(playReplay(game.replay).score).toBe(score);
  }
  const week = Math.floor((await sdk.getGame(blokaz, 1n))!.updatedAt / sdk.WEEK_SECONDS);
  expect(await sdk.askServer(blokaz, `weeks/${week}`)).toMatchObject({
    items: [{ rank: 1, score: 472 }],
  });
  expect(await sdk.askServer(blokaz, 'tournaments/1')).toMatchObject({
    playerCount: 1,
    standings: await sdk.getStandings(blokaz, 1n),
  });
  await expect.poll(findSurpluses, PATIENTLY).toEqual([0n, 0n]);
});

test('a data folder of the second release is indexed whole, and its contests are played to their end', async () => {
  const folder = await createDatabase();
  copyChainTo(folder.data);
  const database = await PGlite.create(`${folder.data}/database`);
  await database.exec(unzip('database.sql.gz'));
  await database.close();
  const { blokaz, client, accounts, wallet, findSurpluses } = await play(folder);
  const { USDC: token, BlokzGame, BlokzDuel } = blokaz.addresses;
  const { openSmall, openCup, openArena, crowd, shutOut } = TOURNAMENTS;
  const ask = (path: string) => sdk.askServer(blokaz, path);

  // The index says what the old release did. The keeper may already be settling the two that have ended.
  for (const [index, game] of BEFORE.games.entries())
    expect(await ask(`games/${game.id}`)).toMatchObject({ ...game, replay: BEFORE.replays[index] });
  for (const [index, tournament] of BEFORE.tournaments.entries()) {
    const { id } = tournament;
    if (id === openArena || id === crowd) continue;
    const standings = BEFORE.standings[index]!.map((row) =>
      id === shutOut ? { ...row, prize: 0n } : row,
    );
    expect(await ask(`tournaments/${id}`)).toMatchObject({
      ...tournament,
      standings,
      prizePool: tournament.prizePool - (id === shutOut ? tournament.sponsorship : 0n),
    });
  }
  for (const duel of BEFORE.duels) expect(await ask(`duels/${duel.id}`)).toMatchObject(duel);
  expect(await ask(`weeks/${await sdk.getCurrentEpoch(blokaz)}`)).toMatchObject({
    items: BEFORE.leaderboard.map(({ player, score }) => ({ player, score })),
  });
  expect(await ask('trophies')).toMatchObject({
    items: [
      { winner: accounts[1], contest: TOURNAMENTS.settledSmall },
      { winner: accounts[2], contest: TOURNAMENTS.firstLive },
    ],
  });
  expect(await ask(`players/${accounts[1]}`)).toMatchObject({ name: 'Ada Blocks' });
  await expect.poll(findSurpluses, PATIENTLY).toEqual([0n, 0n]);

  // The Live game's last trio is dealt by a block of the old release.
  const liveGame = BEFORE.games.findLast(({ tournamentId }) => tournamentId === openSmall)!;
  const turn = await sdk.getLiveTurn(blokaz, liveGame.id);
  if (turn?.state !== 'ready') throw new Error(`The game is ${turn?.state}.`);
  const { deal, ...played } = BEFORE.replays[BEFORE.games.indexOf(liveGame)]!;
  const { grid, currentPieces } = playReplay({
    ...played,
    deal: [deal, liveDealSeed(turn.blockHash, liveGame.id)].flat(),
  });
  const moves = planTray(grid, currentPieces);
  await sdk.playTurn(blokaz, wallet(1), { gameId: liveGame.id, ...turn, moves });

  const cupGame = BEFORE.games.findLast(({ tournamentId }) => tournamentId === openCup)!;
  const seed = seedOf(openCup, 3);
  const { moveHistory, score } = longGame(saltedDealSeed(seed, cupGame.salt), 12);
  await sdk.submitScore(blokaz, wallet(3), {
    gameId: cupGame.id,
    tournamentId: openCup,
    seed,
    moves: [...moveHistory],
    score,
  });

  const duelId = 2n;
  const duel = (await sdk.getDuel(blokaz, duelId))!;
  await sdk.fireShot(blokaz, wallet(1), { duel, cell: 40, ...fleetOf(1) });
  await sdk.resignDuel(blokaz, wallet(1), { duelId });
  await sdk.claimWin(blokaz, wallet(2), { duelId, ...fleetOf(2) });

  // Only the old database has the turns that are not opened.
  await sdk.scoreArena(blokaz, wallet(0), { tournamentId: openArena });
  await client.increaseTime({ seconds: 4 * HOUR });
  await client.mine({ blocks: 1 });
  for (const tournamentId of [openArena, openSmall, openCup, crowd, shutOut])
    await sdk.finalizeTournament(blokaz, wallet(0), { tournamentId });
  expect(await sdk.getStandings(blokaz, openArena)).toMatchObject(
    [3, 2, 1, 4].map((player) => ({
      player: accounts[player],
      score: BEFORE.arenaScores[player - 1] ?? 0,
    })),
  );

  // Each player names the old tournaments too, so a prize that was paid twice would show.
  const { welcome, firstLive, settledSmall, settledCup, lonely } = TOURNAMENTS;
  const closed = [welcome, firstLive, settledSmall, settledCup, lonely];
  const settle = [...closed, openArena, openSmall, openCup, crowd, shutOut];
  for (const player of [1, 2, 3, 4])
    await sdk.claim(blokaz, wallet(player), { ledger: 'BlokzGame', token, settle });
  for (const player of [2, 3, 4])
    await sdk.claim(blokaz, wallet(player), { ledger: 'BlokzDuel', token });

  const balanceOf = (owner: Address) =>
    readContract(client, {
      address: token,
      abi: erc20Abi,
      functionName: 'balanceOf',
      args: [owner],
    });
  /** In USDC. What they were owed already includes the prizes of the half-counted tournament. */
  const winnings = [
    { small: 12n, arena: 6n, refund: 10n },
    { small: 6n, cup: 9n, arena: 10n, duel: 10n, refund: 10n },
    { cup: 18n, arena: 20n },
    { refund: 5n },
  ];
  for (const [index, { player, balance, claims }] of BEFORE.players.entries()) {
    const owed = claims.reduce((sum, { amount }) => sum + amount, 0n);
    const won = Object.values(winnings[index]!).reduce((sum, amount) => sum + amount * USDC, 0n);
    expect(await balanceOf(player)).toBe(balance + owed + won);
  }
  // What is left: a tenth of the 90 USDC of fees just settled, the older cuts, and the fees of the one to come.
  const cuts = 9n * USDC + BEFORE.protocolRevenue + BEFORE.weeklyPool;
  expect(await balanceOf(BlokzGame)).toBe(cuts + 6n * USDC);
  expect(await balanceOf(BlokzDuel)).toBe(0n);
  const lastBlock = await getBlockNumber(client);
  await expect
    .poll(async () => BigInt((await ask('status')).block), PATIENTLY)
    .toBeGreaterThanOrEqual(lastBlock);
  await expect.poll(findSurpluses, PATIENTLY).toEqual([0n, 0n]);
});
