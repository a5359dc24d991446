// The SDK repeats some of the contracts' rules. Each is held here to what the contract does.
import { DeterministicRNG, randomFleet } from '@blokaz/engine';
import { zeroHash } from 'viem';
import { readContract, simulateContract } from 'viem/actions';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { NO_PREPAYMENT } from '../src/fuel/order.ts';
import { toGame } from '../src/games/game.ts';
import * as sdk from '../src/index.ts';
import { encodeKey } from '../src/keys/authorizePlayKey.ts';
import { NO_SIGNATURE } from '../src/send/signFirst.ts';
import { toTournament } from '../src/tournaments/tournament.ts';
import { HOUR, startWorld, type World } from './world.ts';

const LIMITS = sdk.TOURNAMENT_LIMITS;
let world: World;
beforeAll(async () => void (world = await startWorld()));
afterAll(() => world.stop());

const game = () => ({ address: world.addresses.BlokzGame, abi: sdk.gameAbi });

async function goTo(time: number) {
  await world.client.setNextBlockTimestamp({ timestamp: BigInt(time) });
  await world.client.mine({ blocks: 1 });
  return time;
}

/** The arguments of the error with which a contract refuses a call. */
const refusalOf = (request) =>
  simulateContract(world.client, { ...request, account: world.accounts[1] }).then(
    () => undefined,
    (error) => error.cause.data.args,
  );

test('the limits on terms are the contract’s', async () => {
  const id = await world.createTournament();
  const now = await sdk.getChainTime(world.blokaz);
  const raw = (
    await readContract(world.client, { ...game(), functionName: 'getTournament', args: [id] })
  ).terms;
  const terms = { ...raw, startTime: BigInt(now + 60) };
  const rangeOf = async (change, from = 0) =>
    (
      await refusalOf({
        ...game(),
        functionName: 'createTournament',
        args: [{ ...terms, ...change }, false, 0n, NO_PREPAYMENT, NO_SIGNATURE],
      })
    )
      .slice(2)
      .map((bound) => Number(bound) - from);
  const range = ({ min, max }) => [min, max];

  expect(await rangeOf({ maxPlayers: 0 })).toEqual(range(LIMITS.players));
  expect(await rangeOf({ prizeShares: Array(101).fill(1) })).toEqual([0, LIMITS.places.max]);
  expect(await rangeOf({ prizeShares: [0] })).toEqual([1, LIMITS.largestShare]);
  expect(await rangeOf({ referee: raw.token, entryFee: 0n })).toEqual(range(LIMITS.review));
  expect(await rangeOf({ attempts: 0 })).toEqual(range(LIMITS.attempts));
  expect(await rangeOf({ moveLimit: 0, format: 0 })).toEqual(range(LIMITS.moves.replay));
  expect(await rangeOf({ moveLimit: 0, format: 1 })).toEqual(range(LIMITS.moves.live));
  expect(await rangeOf({ name: 'x'.repeat(99) })).toEqual([0, LIMITS.nameLength]);
  expect(await rangeOf({ endTime: 1n }, now + 60)).toEqual(range(LIMITS.length));
  const [earliest, latest] = await rangeOf({ startTime: 1n });
  expect(latest - earliest).toBe(LIMITS.longestWait);
  expect((await rangeOf({ joinDeadline: 1n }, Number(terms.endTime)))[1]).toBe(-LIMITS.joinMargin);
});

test('so are a duel’s clock and a key’s life', async () => {
  const { BlokzDuel, PlayKeys, USDC } = world.addresses;
  const clock = await refusalOf({
    address: BlokzDuel,
    abi: sdk.duelAbi,
    functionName: 'createDuel',
    args: [USDC, 0n, zeroHash, USDC, 0, NO_SIGNATURE, encodeKey(undefined)],
  });
  expect(clock.slice(1).map(Number)).toEqual([
    sdk.DUEL_LIMITS.clock.min,
    sdk.DUEL_LIMITS.clock.max,
  ]);
  const [, latest] = await refusalOf({
    address: PlayKeys,
    abi: sdk.playKeysAbi,
    functionName: 'authorize',
    args: [USDC, zeroHash, 0n],
  });
  expect(Number(latest) - (await sdk.getChainTime(world.blokaz))).toBe(sdk.PLAY_KEY_LIFE);
});

test('prizes are split as the contract splits them, as each score comes in', async () => {
  const entryFee = 1_000_003n;
  const id = await world.createTournament({ entryFee });
  const players = [1, 2, 3, 4, 5, 6, 7, 8];
  for (const player of players)
    await sdk.joinTournament(world.blokaz, world.wallet(player), { tournamentId: id });
  const pool = sdk.prizePoolOf(8n * entryFee);
  expect((await sdk.getTournament(world.blokaz, id))!.prizePool).toBe(pool);
  // One move scores one of seven sizes, so eight such games must tie.
  for (const player of players) {
    await world.recordGame(player, 1, id);
    const standings = await sdk.getStandings(world.blokaz, id);
    expect(
      sdk.splitPrizes(
        pool,
        standings.map(({ score }) => score),
      ),
    ).toEqual(standings.map(({ prize }) => prize));
  }
  expect(sdk.splitPrizes(sdk.prizePoolOf(1000n), [4, 3, 2, 1])).toEqual([500n, 250n, 150n, 0n]);
  expect(sdk.splitPrizes(sdk.prizePoolOf(1000n), [2, 1])).toEqual([600n, 300n]);
  expect(sdk.splitPrizes(90n, [7, 7, 3, 3, 0])).toEqual([37n, 37n, 7n, 7n, 0n]);
});

test('a tournament’s stages turn when the contract’s do', async () => {
  const tournamentId = await world.createTournament({ format: 'live' });
  const player = world.accounts[1]!;
  for (const entrant of [1, 2])
    await sdk.joinTournament(world.blokaz, world.wallet(entrant), { tournamentId });
  const { gameId } = await sdk.startTournamentGame(world.blokaz, world.wallet(1), {
    tournamentId,
    player,
    attempt: 1,
  });
  const { endTime } = (await sdk.getTournament(world.blokaz, tournamentId))!.terms;
  async function stageAt(time: number) {
    await goTo(time);
    const tournament = (await sdk.getTournament(world.blokaz, tournamentId))!;
    const { next, isOver } = sdk.attemptsOf(
      tournament,
      await sdk.getSeat(world.blokaz, { tournamentId, player }),
      time,
    );
    expect(await sdk.canPlayTurn(world.blokaz, gameId)).toBe(!isOver);
    return [sdk.tournamentStageOf(tournament, time, [0, 0]), next];
  }
  expect(await stageAt(endTime - 1)).toEqual(['running', 2]);
  expect(await stageAt(endTime)).toEqual(['closing', undefined]);
  expect(await stageAt(endTime + LIMITS.grace)).toEqual(['closing', undefined]);
  expect(await stageAt(endTime + LIMITS.grace + 1)).toEqual(['void', undefined]);
});

test('a duel’s stages turn when the contract’s do', async () => {
  const fleet = randomFleet(new DeterministicRNG(1n));
  const [mine, theirs] = [1, 2].map(() => ({ fleet, secret: world.nextSeed() }));
  const { duelId } = await sdk.createDuel(world.blokaz, world.wallet(1), {
    ...mine!,
    token: world.addresses.USDC,
    stake: 1n,
    moveSeconds: HOUR,
  });
  await sdk.joinDuel(world.blokaz, world.wallet(2), { ...theirs!, duelId });
  const read = async () => (await sdk.getDuel(world.blokaz, duelId))!;
  await sdk.fireShot(world.blokaz, world.wallet(1), { ...mine!, duel: await read(), cell: 0 });
  const { deadline } = await read();
  async function stagesAt(time: number) {
    const now = await goTo(time);
    const duel = await read();
    const contract = { address: world.addresses.BlokzDuel, abi: sdk.duelAbi };
    const canCancel = !(await refusalOf({
      ...contract,
      functionName: 'cancelDuel',
      args: [duelId],
    }));
    return [
      ...[1, 2].map((player) => sdk.duelStageOf(duel, world.accounts[player], now)),
      canCancel,
    ];
  }
  const { window } = sdk.DUEL_LIMITS;
  expect(await stagesAt(deadline)).toEqual(['their-turn', 'my-turn', false]);
  expect(await stagesAt(deadline + window)).toEqual(['reveal', 'their-reveal', false]);
  const reveal = (hidden) => sdk.claimWin(world.blokaz, world.wallet(3), { ...hidden, duelId });
  const credits = () =>
    Promise.all(
      [1, 2, 3].map((index) =>
        sdk.getCredit(world.blokaz, {
          ledger: 'BlokzDuel',
          token: world.addresses.USDC,
          player: world.accounts[index]!,
        }),
      ),
    );
  expect(await stagesAt(deadline + window + 1)).toEqual(['reveal', 'take-back', false]);
  await reveal(theirs);
  await reveal(theirs);
  expect(await credits()).toEqual([0n, 1n, 0n]);
  expect(await stagesAt(deadline + 100 * window)).toEqual(['reveal', 'repaid', false]);
  await reveal(mine);
  expect(await credits()).toEqual([1n, 1n, 0n]);
  expect(await stagesAt(deadline + 101 * window)).toEqual(['won', 'repaid', false]);
});

test('a sponsored tournament whose joining closed in a pause promises no prize, and refunds all', async () => {
  const { blokaz, wallet, accounts, addresses } = world;
  const tournamentId = await world.createTournament();
  const balances = () => Promise.all([5, 6, 7].map((index) => world.usdcOf(accounts[index]!)));
  const before = await balances();
  await sdk.sponsorTournament(blokaz, wallet(5), { tournamentId, amount: 50_000_000n });
  for (const player of [6, 7]) await sdk.joinTournament(blokaz, wallet(player), { tournamentId });
  await world.recordGame(6, 3, tournamentId);
  await sdk.administer(blokaz, wallet(9), { change: { name: 'pause', ledger: 'BlokzGame' } });
  await world.wait(3 * HOUR);
  await sdk.administer(blokaz, wallet(0), { change: { name: 'unpause', ledger: 'BlokzGame' } });

  const tournament = (await sdk.getTournament(blokaz, tournamentId))!;
  expect(sdk.tournamentStageOf(tournament, await sdk.getChainTime(blokaz))).toBe('void');
  expect((await sdk.getStandings(blokaz, tournamentId)).map(({ prize }) => prize)).toEqual([
    0n,
    0n,
  ]);
  const payout = { ledger: 'BlokzGame', token: addresses.USDC, settle: [tournamentId] } as const;
  for (const player of [5, 6, 7]) await sdk.claim(blokaz, wallet(player), payout as never);
  expect(await balances()).toEqual(before);
});

test('a format, a status or rules from a later release are reported as unknown', async () => {
  const id = await world.createTournament();
  const now = await sdk.getChainTime(world.blokaz);
  const raw = await readContract(world.client, {
    ...game(),
    functionName: 'getTournament',
    args: [id],
  });
  const stageWith = (terms, change = {}) =>
    sdk.tournamentStageOf(
      toTournament({ ...raw, ...change, terms: { ...raw.terms, ...terms } }),
      now,
    );
  expect([
    stageWith({}),
    stageWith({ format: 9 }),
    stageWith({ rulesVersion: 2 }),
    stageWith({}, { status: 9 }),
  ]).toEqual(['running', 'unknown', 'unknown', 'unknown']);

  const { gameId } = await world.recordGame(1, 1);
  const record = await readContract(world.client, {
    ...game(),
    functionName: 'getGame',
    args: [gameId],
  });
  expect(toGame(gameId, { ...record, format: 9, status: 9 })).toMatchObject({
    format: 'unknown',
    status: 'unknown',
  });
});
