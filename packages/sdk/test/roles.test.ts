// The owner, the guardian and the timelock.
import { readFileSync } from 'node:fs';
import { zeroAddress, type Address } from 'viem';
import { deployContract, waitForTransactionReceipt } from 'viem/actions';
import { afterEach, beforeEach, expect, test } from 'vitest';
import * as sdk from '../src/index.ts';
import { HOUR, startWorld, type World } from './world.ts';

const ledger = 'BlokzGame';
const OWNER = 0;
const GUARDIAN = 4;
let world: World;
beforeEach(async () => {
  world = await startWorld();
  await as(OWNER, { name: 'setGuardian', ledger, to: world.accounts[GUARDIAN]! });
});
afterEach(() => world.stop());

const as = (role: number, change: sdk.Change, options = {}) =>
  sdk.administer(world.blokaz, world.wallet(role), { change, ...options });
const board = async () =>
  (await sdk.getLeaderboard(world.blokaz, await sdk.getCurrentEpoch(world.blokaz))).map(
    ({ gameId }) => gameId,
  );

test('the guardian pauses, and only the owner’s own transaction unpauses', async () => {
  await as(GUARDIAN, { name: 'pause', ledger });
  const unpause = { name: 'unpause', ledger } as const;
  await expect(as(GUARDIAN, unpause)).rejects.toMatchObject({ code: 'OwnableUnauthorizedAccount' });
  const relay = (signed) => sdk.forwardCall(world.blokaz, world.wallet(1), { signed });
  await expect(as(OWNER, unpause, { relay })).rejects.toMatchObject({
    code: 'OwnableUnauthorizedAccount',
  });
  expect(await sdk.isPaused(world.blokaz, ledger)).toBe(true);
  await as(OWNER, unpause);
  expect(await sdk.isPaused(world.blokaz, ledger)).toBe(false);
});

test('a banned player stays off the board, and their game is restored once they are not', async () => {
  const player = world.accounts[1]!;
  const honest = await world.recordGame(1, 3);
  const struck = await world.recordGame(2, 9);
  await as(GUARDIAN, { name: 'strikeEntry', gameId: struck.gameId, reason: 'A program' });
  await as(GUARDIAN, { name: 'banPlayer', player, reason: 'A program' });
  await world.recordGame(1, 1);
  expect([await board(), await sdk.isBanned(world.blokaz, player)]).toEqual([[], true]);

  const restore = ({ gameId }) => sdk.restoreEntry(world.blokaz, world.wallet(3), { gameId });
  await expect(restore(honest)).rejects.toMatchObject({ code: 'NotRestorable' });
  await as(OWNER, { name: 'unbanPlayer', player });
  await restore(honest);
  await expect(restore(struck)).rejects.toMatchObject({ code: 'NotRestorable' });
  expect(await board()).toEqual([honest.gameId]);
});

test('a week that is long over is beyond the guardian', async () => {
  const { gameId } = await world.recordGame(1, 3);
  await world.wait(2 * sdk.WEEK_SECONDS);
  const strike = { name: 'strikeEntry', gameId, reason: 'A program' } as const;
  await expect(as(GUARDIAN, strike)).rejects.toMatchObject({ code: 'OwnableUnauthorizedAccount' });
  await as(OWNER, strike);
  expect((await sdk.getGame(world.blokaz, gameId))!.status).toBe('rejected');
});

test('the owner withdraws revenue, spends the weekly pool and delists a token', async () => {
  const { blokaz, addresses } = world;
  const tournamentId = await world.createTournament();
  for (const player of [1, 2])
    await sdk.joinTournament(blokaz, world.wallet(player), { tournamentId });
  await world.recordGame(1, 3, tournamentId);
  await world.wait(3 * HOUR);
  await sdk.finalizeTournament(blokaz, world.wallet(1), { tournamentId });

  const token = addresses.USDC;
  const to = world.guest().account.address;
  await as(OWNER, { name: 'withdrawRevenue', ledger, token, to });
  expect(await world.usdcOf(to)).toBe(1_000_000n);
  const next = await world.createTournament();
  await as(OWNER, { name: 'sponsorFromWeeklyPool', tournamentId: next, amount: 600_000n });
  expect((await sdk.getTournament(blokaz, next))!.prizePool).toBe(600_000n);
  await as(OWNER, { name: 'setTokenAllowed', ledger, token, isAllowed: false });
  await expect(world.createTournament()).rejects.toMatchObject({ code: 'TokenNotAllowed' });
});

test('behind a timelock a change waits, can be cancelled, and a pause does not wait', async () => {
  const { blokaz, accounts } = world;
  const artifact = new URL(
    '../../../contracts/out/TimelockController.sol/TimelockController.json',
    import.meta.url,
  );
  const { abi, bytecode } = JSON.parse(readFileSync(artifact, 'utf8'));
  const hash = await deployContract(world.wallet(OWNER), {
    abi,
    bytecode: bytecode.object,
    args: [BigInt(HOUR), [accounts[OWNER]!], [zeroAddress], zeroAddress],
  });
  const timelock = (await waitForTransactionReceipt(world.client, { hash }))
    .contractAddress as Address;
  const proposer = world.wallet(OWNER);
  const anyone = world.wallet(1);
  const stageOf = async (proposal) => (await sdk.getProposal(blokaz, proposal)).stage;

  await as(OWNER, { name: 'transferOwnership', ledger, to: timelock });
  const accept = { change: { name: 'acceptOwnership', ledger }, salt: world.nextSeed() } as const;
  await sdk.scheduleProposal(blokaz, proposer, accept);
  await expect(sdk.executeProposal(blokaz, anyone, accept)).rejects.toThrow(/timelock/);
  await world.wait(HOUR);
  expect(await stageOf(accept)).toBe('ready');
  await sdk.executeProposal(blokaz, anyone, accept);
  expect((await sdk.getRoles(blokaz, ledger)).owner.toLowerCase()).toBe(timelock.toLowerCase());

  await as(GUARDIAN, { name: 'pause', ledger });
  const unpause = { change: { name: 'unpause', ledger }, salt: world.nextSeed() } as const;
  await sdk.scheduleProposal(blokaz, proposer, unpause);
  expect(await stageOf(unpause)).toBe('queued');
  const mistyped = { ...unpause, salt: world.nextSeed() };
  await expect(sdk.cancelProposal(blokaz, proposer, mistyped)).rejects.toThrow('no such proposal');
  await expect(sdk.scheduleProposal(blokaz, proposer, accept)).rejects.toThrow('new salt');
  await sdk.cancelProposal(blokaz, proposer, unpause);
  expect([await stageOf(unpause), await sdk.isPaused(blokaz, ledger)]).toEqual(['none', true]);
});
