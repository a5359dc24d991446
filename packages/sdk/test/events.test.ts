// An index needs no call: what is folded here from the events alone must equal the contracts' views.
import { DeterministicRNG, randomFleet } from '@blokaz/engine';
import { parseEventLogs } from 'viem';
import { getBlock, getLogs, readContract } from 'viem/actions';
import { afterAll, beforeAll, expect, test } from 'vitest';
import * as sdk from '../src/index.ts';
import { gameData, sendAll } from './crowd.ts';
import { HOUR, startWorld, type World } from './world.ts';

let world: World;
beforeAll(async () => void (world = await startWorld()));
afterAll(() => world.stop());

const GAME_STATUS = { active: 1, submitted: 2, rejected: 4 };

/** Calls the handler of each of a contract's events, in order, with its time and block. */
async function fold(address, abi, handlers) {
  const logs = await getLogs(world.client, { address, fromBlock: 0n });
  for (const { eventName, args, blockNumber } of parseEventLogs({ abi, logs }) as never[]) {
    const { timestamp } = await getBlock(world.client, { blockNumber });
    handlers[eventName]?.(args, { time: Number(timestamp), block: Number(blockNumber) });
  }
}

const view = (functionName, ...args) =>
  readContract(world.client, {
    address: world.addresses.BlokzGame,
    abi: sdk.gameAbi,
    functionName,
    args,
  } as never);

async function playSeason() {
  const { blokaz, wallet } = world;
  await world.toNextWeek();
  const ranked = [await world.recordGame(1, 3), await world.recordGame(2, 12)];
  await world.recordGame(3, 6);
  await sdk.startGame(blokaz, wallet(1), { seed: world.nextSeed() });
  await sdk.startGame(blokaz, wallet(1), { seed: world.nextSeed() });
  const change = { name: 'strikeEntry', gameId: ranked[1]!.gameId, reason: 'A program' } as const;
  await sdk.administer(blokaz, wallet(0), { change });

  const tournamentId = await world.createTournament({ entryFee: 10_000_001n });
  await sdk.joinTournament(blokaz, wallet(4), { tournamentId });
  await sdk.leaveTournament(blokaz, wallet(4), { tournamentId });
  for (const player of [1, 2, 3])
    await sdk.joinTournament(blokaz, wallet(player), { tournamentId });
  await sdk.sponsorTournament(blokaz, wallet(0), { tournamentId, amount: 7n });
  for (const player of [1, 2]) await world.recordGame(player, 3 * player, tournamentId);
  await world.wait(3 * HOUR);
  await sendAll(world, [
    { from: world.accounts[4]!, data: gameData('collect', [tournamentId], world.accounts[1]) },
  ]);
  await sdk.claim(blokaz, wallet(2), { ledger: 'BlokzGame', token: world.addresses.USDC });
}

test('games, the board, a tournament and the books follow from the events', async () => {
  await playSeason();
  const games = new Map();
  const credits = new Map();
  const books = [0n, 0n];
  const cup = {};
  const change = (id, { time, block }, fields) =>
    games.set(id, { ...games.get(id), ...fields, updatedAt: time, lastBlock: block });
  const add = (account, amount) => credits.set(account, (credits.get(account) ?? 0n) + amount);
  await fold(world.addresses.BlokzGame, sdk.gameAbi, {
    GameStarted: ({ gameId, player, tournamentId, ...terms }, at) =>
      change(gameId, at, {
        player,
        ...terms,
        tournamentId: Number(tournamentId),
        startBlock: at.block,
        status: GAME_STATUS.active,
        score: 0,
        moveCount: 0,
      }),
    ScoreSubmitted: ({ gameId, score, moveCount }, at) =>
      change(gameId, at, { score, moveCount, status: GAME_STATUS.submitted }),
    GameEnded: ({ gameId, status }) => Object.assign(games.get(gameId), { status }),
    EntryStruck: ({ gameId }) => Object.assign(games.get(gameId), { status: GAME_STATUS.rejected }),
    TournamentCreated: (made) => Object.assign(cup, made, { playerCount: 0n, sponsorship: 0n }),
    TournamentJoined: () => cup.playerCount++,
    TournamentLeft: () => cup.playerCount--,
    TournamentSponsored: ({ amount }) => (cup.sponsorship += amount),
    TournamentClosed({ status, protocolRevenue, weeklyPool }) {
      cup.status = status;
      books.splice(0, 2, protocolRevenue, weeklyPool);
    },
    Credited: ({ account, amount }) => add(account, amount),
    Claimed: ({ account, amount }) => add(account, -amount),
  });

  expect([games.size, credits.size]).toEqual([7, 3]);
  for (const [id, game] of games) expect(await view('getGame', id)).toMatchObject(game);
  const rows = [...games]
    .filter(([, game]) => game.tournamentId === 0 && game.status === GAME_STATUS.submitted)
    .map(([gameId, { player, score }]) => ({ gameId, player, score }))
    .sort((a, b) => b.score - a.score);
  expect(await view('getLeaderboard', await view('getCurrentEpoch'))).toMatchObject(rows);
  expect(await view('getTournament', cup.id)).toMatchObject(cup);
  const token = world.addresses.USDC;
  expect([await view('protocolRevenue', token), await view('weeklyRewardPool', token)]).toEqual(
    books,
  );
  for (const [player, credit] of credits)
    expect(await sdk.getCredit(world.blokaz, { ledger: 'BlokzGame', token, player })).toBe(credit);
});

test('a duel follows from the events', async () => {
  const { blokaz, wallet, addresses } = world;
  const hidden = [1n, 2n].map((luck) => ({
    fleet: randomFleet(new DeterministicRNG(luck)),
    secret: world.nextSeed(),
  }));
  const terms = { token: addresses.USDC, stake: 5n, moveSeconds: HOUR };
  const { duelId } = await sdk.createDuel(blokaz, wallet(1), { ...hidden[0]!, ...terms });
  await sdk.joinDuel(blokaz, wallet(2), { ...hidden[1]!, duelId });
  for (const [turn, cell] of [4, 9, 40].entries()) {
    const duel = (await sdk.getDuel(blokaz, duelId))!;
    await sdk.fireShot(blokaz, wallet(1 + (turn % 2)), { ...hidden[turn % 2]!, duel, cell });
  }

  const duel = { sides: [] };
  await fold(addresses.BlokzDuel, sdk.duelAbi, {
    DuelCreated({ creator: player, token, stake, moveSeconds, root }) {
      Object.assign(duel, { token, stake, moveSeconds });
      duel.sides.push({ player, root, shots: [] });
    },
    DuelJoined: ({ player, root }) => duel.sides.push({ player, root, shots: [] }),
    ShotFired({ side, cell }, { time }) {
      duel.sides[side].shots.push(cell);
      Object.assign(duel, { lead: 1 - side, deadline: time + duel.moveSeconds });
    },
  });
  expect(duel).toMatchObject({ ...terms, sides: [{ shots: [4, 40] }, { shots: [9] }] });
  expect(await sdk.getDuel(blokaz, duelId)).toMatchObject(duel);
});
