// Tournaments that are larger than the first release's, through the same actions.
import * as sdk from '@blokaz/sdk';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { crowdOf, joinAll, playAll } from './crowd.ts';
import { HOUR, startWorld, type World } from './world.ts';

const USDC = 1_000_000n;
let world: World;
beforeAll(async () => void (world = await startWorld()));
afterAll(() => world.stop());

async function create(terms: Partial<sdk.Terms>, more = {}) {
  const base = (await sdk.getTournament(world.blokaz, await world.createTournament()))!.terms;
  const asked = { ...base, startTime: 0, entryFee: 0n, ...terms };
  return (await sdk.createTournament(world.blokaz, world.wallet(4), { terms: asked, ...more }))
    .tournamentId;
}

test('510 entrants are read in pages, and a winner’s claim settles them all and pays what was shown', async () => {
  const { blokaz, wallet, addresses } = world;
  const prizeShares = Array.from({ length: 100 }, (_, place) => 100 - place);
  const tournamentId = await create(
    { maxPlayers: 5000, prizeShares },
    { sponsorship: 500n * USDC },
  );
  const players = crowdOf(510);
  await joinAll(world, tournamentId, players);
  // The scorers lie on both sides of a page's edge.
  await playAll(world, tournamentId, players.slice(240, 360), (index) => 1 + (index % 6));
  await world.wait(3 * HOUR);

  const standings = await sdk.getStandings(blokaz, tournamentId);
  expect(new Set(standings.map(({ player }) => player))).toEqual(new Set(players));
  const { player, prize } = standings[0]!;
  const owed = { ledger: 'BlokzGame', token: addresses.USDC } as const;
  expect(await sdk.getClaims(blokaz, player)).toEqual([
    { ...owed, amount: prize, tournamentIds: [tournamentId] },
  ]);
  expect((await sdk.getUnsettled(blokaz, { player })).dues).toMatchObject([{ amount: prize }]);

  const hashes = [];
  await sdk.claim(blokaz, wallet(player), { ...owed, onSent: (hash) => hashes.push(hash) });
  expect([hashes.length, await world.usdcOf(player)]).toEqual([3 + 1, prize]);
  expect(await sdk.getClaims(blokaz, player)).toEqual([]);
  expect(await sdk.finalizeTournament(blokaz, wallet(1), { tournamentId })).toEqual({});
  const dues = standings
    .slice(1, 130)
    .map((row) => sdk.getDue(blokaz, { tournamentId, player: row.player }));
  expect(await Promise.all(dues)).toEqual(standings.slice(1, 130).map((row) => row.prize));
  expect(
    await sdk.canMintTrophy(blokaz, { contest: { kind: 'tournament', id: tournamentId }, player }),
  ).toBe(true);
});

test('two who finalize at once both finish, and a cup with no score refunds its sponsor', async () => {
  const { blokaz, wallet, accounts, addresses } = world;
  const before = await world.usdcOf(accounts[4]!);
  const tournamentId = await create({ maxPlayers: 200 }, { sponsorship: 7n * USDC });
  await joinAll(world, tournamentId, crowdOf(101));
  await expect(sdk.finalizeTournament(blokaz, wallet(1), { tournamentId })).rejects.toMatchObject({
    code: 'TooEarlyToFinalize',
  });
  await world.wait(3 * HOUR);
  expect(await sdk.getClaims(blokaz, accounts[4]!)).toMatchObject([{ amount: 7n * USDC }]);
  await Promise.all(
    [1, 2].map((number) => sdk.finalizeTournament(blokaz, wallet(number), { tournamentId })),
  );
  await sdk.claim(blokaz, wallet(4), { ledger: 'BlokzGame', token: addresses.USDC });
  expect(await world.usdcOf(accounts[4]!)).toBe(before);
});

test('a referee strikes in the review, and a series goes on with no money', async () => {
  const { blokaz, wallet, accounts } = world;
  const tournamentId = await create(
    { referee: accounts[3], prizeShares: [1] },
    { sponsorship: USDC, isWeekly: true },
  );
  const players = crowdOf(2);
  await joinAll(world, tournamentId, players);
  await playAll(world, tournamentId, players, (index) => [6, 1][index]!);
  await world.wait(3 * HOUR);
  const read = async (id = tournamentId) => (await sdk.getTournament(blokaz, id))!;
  const stage = async () => sdk.tournamentStageOf(await read(), await sdk.getChainTime(blokaz));
  expect([await stage(), (await read()).terms.reviewSeconds]).toEqual(['review', 24 * HOUR]);

  const ruling = { tournamentId, player: players[0]!, reason: 'A program' };
  await expect(sdk.strikeScore(blokaz, wallet(4), ruling)).rejects.toThrow('referee');
  await sdk.strikeScore(blokaz, wallet(3), ruling);
  expect(await sdk.getStrikes(blokaz, tournamentId)).toMatchObject([
    { player: players[0], reason: 'A program' },
  ]);
  await world.client.setNextBlockTimestamp({
    timestamp: BigInt(sdk.decidedAt(await read()) - 1),
  });
  await world.client.mine({ blocks: 1 });
  expect(await stage()).toBe('review');
  await world.wait(1);
  expect(await stage()).toBe('decided');
  expect((await sdk.getStandings(blokaz, tournamentId))[0]).toMatchObject({
    player: players[1],
    prize: USDC,
  });

  const next = await sdk.repeatTournament(blokaz, wallet(1), { tournamentId });
  await sdk.setWeekly(blokaz, wallet(4), { ...next, isWeekly: false });
  expect(await read(next.tournamentId)).toMatchObject({
    creator: accounts[4],
    sponsorship: 0n,
    series: { firstId: tournamentId, nextId: 0n, isWeekly: false },
  });
});

test.each([[[]], [[1, 2]], [[2, 0]], [[1.5]], [[2 ** 32]], [Array(101).fill(1)]])(
  'the prize shares %j are refused with the rule',
  (prizeShares) => expect(world.createTournament({ prizeShares })).rejects.toThrow('never rising'),
);
