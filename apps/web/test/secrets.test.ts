// What a device shows the chain unasked, with no server and no prompt.
import { arenaReplay, DeterministicRNG, packTurn, playReplay, randomFleet } from '@blokaz/engine';
import { firstFit, startBeacon } from '@blokaz/local-chain';
import * as sdk from '@blokaz/sdk';
import { getBalance } from 'viem/actions';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { QuirkyWallet } from '../../../packages/sdk/test/wallet.ts';
import { HOUR, startWorld, type World } from '../../../packages/sdk/test/world.ts';
import { openPage, storage, type Page } from './page.ts';

const { arenaName } = await import('../src/features/tournaments/arena/dealer.ts');
const { openOwnSeat } = await import('../src/features/tournaments/arena/ownSeat.ts');
const { revealFleet } = await import('../src/features/duels/revealFleet.ts');
const { retireSpentKeys } = await import('../src/features/claims/spentKeys.ts');
const { grantPlayKey } = await import('../src/chain/keys/playKeys.ts');
const { duelKeyPurpose, tournamentKeyPurpose } = await import('../src/chain/keys/purposes.ts');
const { readAffairs } = await import('../src/features/claims/useAffairs.ts');
const { findKeyWallet } = await import('../src/chain/wallets/keyWallet.ts');
const { keepFleet } = await import('../src/features/duels/keepFleet.ts');
const { changeArena } = await import('../src/features/tournaments/arena/savedArenas.ts');

let world: World;
let page: Page;
beforeAll(async () => void (world = await startWorld()));
afterAll(() => world.stop());
beforeEach(() => {
  storage.clear();
  page = openPage(world, new QuirkyWallet(world, world.accounts[1]!));
  return page.die;
});

/** Whether a key still has its CELO, once the app has emptied those that it is done with. */
async function keepsFees(address) {
  await retireSpentKeys(page.blokaz, page.errands);
  return (await getBalance(world.client, { address })) > 10n ** 15n;
}

test('a winner who is back after their key has expired still reveals with it', async () => {
  const { blokaz, wallet, addresses } = world;
  const fleet = randomFleet(new DeterministicRNG(1n));
  const [mine, theirs] = [1, 2].map(() => ({ fleet, secret: world.nextSeed() }));
  const terms = { token: addresses.USDC, stake: 10n, moveSeconds: HOUR };
  const { duelId } = await sdk.createDuel(blokaz, wallet(1), { ...mine!, ...terms });
  await sdk.joinDuel(blokaz, wallet(2), { ...theirs!, duelId });
  const read = async () => (await sdk.getDuel(blokaz, duelId))!;
  const grant = await grantPlayKey(
    page.blokaz,
    duelKeyPurpose(blokaz, await read(), page.player),
    10n ** 17n,
  );
  await sdk.authorizePlayKey(blokaz, wallet(1), grant);
  await sdk.fireShot(blokaz, wallet(1), { ...mine!, duel: await read(), cell: 0 });
  await world.wait(40 * 24 * HOUR);

  // Nobody can make a second duel in which this fleet would seem to have won.
  await expect(sdk.createDuel(blokaz, wallet(3), { ...mine!, ...terms })).rejects.toMatchObject({
    code: 'BadRoot',
  });
  // The loser's fleet is never revealed unasked.
  keepFleet(theirs!);
  expect(await revealFleet(page.blokaz, page.errands, await read())).toBe(false);
  keepFleet(mine!);
  expect(await keepsFees(grant.key)).toBe(true);
  expect(await revealFleet(page.blokaz, page.errands, await read())).toBe(true);
  const purse = { ledger: 'BlokzDuel', token: addresses.USDC, player: page.player } as const;
  expect(await sdk.getCredit(blokaz, purse)).toBe(20n);
  expect(await keepsFees(grant.key)).toBe(false);
});

test('a key that was funded for an Arena verifies the beacon and opens its own seat, days later', async () => {
  const beacon = await startBeacon(world.blokaz);
  onTestFinished(beacon.stop);
  const blokaz = Object.assign(page.blokaz, { beaconUrls: [beacon.url] });
  const { errands, player } = page;
  const startTime = (await sdk.getChainTime(blokaz)) + 600;
  const terms = { format: 'arena', startTime, moveLimit: 30, attempts: 1 } as const;
  const tournamentId = await world.createTournament(terms);
  const read = async () => (await sdk.getTournament(blokaz, tournamentId))!;
  const playKey = await grantPlayKey(
    blokaz,
    tournamentKeyPurpose(blokaz, await read(), player, 1),
    10n ** 17n,
  );
  await sdk.joinTournament(world.blokaz, world.wallet(1), { tournamentId, playKey });
  await sdk.joinTournament(world.blokaz, world.wallet(2), { tournamentId });

  const arena = (await sdk.getArena(blokaz, tournamentId))!;
  await world.client.setNextBlockTimestamp({ timestamp: BigInt(arena.firstDealAt) });
  await world.client.mine({ blocks: 1 });
  const deal = [(await sdk.fetchDeal(blokaz, arena, 0)).dealSeed];
  const { grid, currentPieces } = playReplay(arenaReplay(deal, []));
  const moves = packTurn(firstFit(0)(grid, currentPieces));
  const turn = { round: 0, player, moves, salt: world.nextSeed() };
  changeArena(arenaName(blokaz, tournamentId), startTime, startTime, () => ({
    turns: [{ ...turn, isFinal: true, isTold: false }],
  }));
  const key = (await findKeyWallet(blokaz, playKey.key))!;
  await sdk.sealTurns(blokaz, key, {
    arena,
    turns: [await sdk.signTurn(key.account, arena, turn)],
  });
  const open = async () =>
    openOwnSeat(blokaz, errands, {
      tournament: await read(),
      player,
      now: await sdk.getChainTime(blokaz),
    });
  expect(await open()).toBe(false);

  // The Arena has stopped waiting, and a claim would settle it as a refund.
  await world.wait(8 * 24 * HOUR);
  expect(await readAffairs(blokaz, player)).toMatchObject({ dues: [], shutArenas: [tournamentId] });
  expect(await keepsFees(playKey.key)).toBe(true);
  expect(await open()).toBe(true);
  expect((await sdk.getStandings(blokaz, tournamentId))[0]).toMatchObject({
    player,
    score: playReplay(arenaReplay(deal, [moves])).score,
    prize: 18_000_000n,
  });
  expect(await keepsFees(playKey.key)).toBe(false);
});
