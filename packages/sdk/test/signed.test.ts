// Players who hold no CELO: signed calls, permits, keys for Ranked and parents.
import { DeterministicRNG, randomFleet, saltedDealSeed } from '@blokaz/engine';
import { createClient, custom, erc20Abi, zeroAddress, type Address } from 'viem';
import {
  getBalance,
  getTransactionCount,
  readContract,
  waitForTransactionReceipt,
  writeContract,
} from 'viem/actions';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { longGame } from '../../engine/test/bots.ts';
import * as sdk from '../src/index.ts';
import { getPermitDomain } from '../src/tokens/signPermit.ts';
import { HOUR, startWorld, type World } from './world.ts';

const USDC = 1_000_000n;
let world: World;
let blokaz: sdk.Blokaz;
beforeAll(async () => void ({ blokaz } = world = await startWorld()));
afterAll(() => world.stop());

const relay = (signed: sdk.SignedCall) => sdk.forwardCall(blokaz, world.wallet(0), { signed });
const inAnHour = async () => (await sdk.getChainTime(blokaz)) + HOUR;
const addressOf = (wallet: sdk.Wallet) => wallet.account.address;

/** A wallet with 50 USDC and no CELO. It can only sign, and lists what it has signed. */
async function signer() {
  const { account } = world.guest();
  const signed: string[] = [];
  const hash = await writeContract(world.wallet(4), {
    address: world.addresses.USDC,
    abi: erc20Abi,
    functionName: 'transfer',
    args: [account.address, 50n * USDC],
  });
  await waitForTransactionReceipt(world.client, { hash });
  async function request({ method, params }) {
    if (method === 'eth_chainId') return '0x7a69';
    if (method !== 'eth_signTypedData_v4') throw new Error(`Asked for ${method}`);
    const typed = JSON.parse(params[1]);
    signed.push(typed.primaryType);
    return account.signTypedData(typed);
  }
  const wallet = createClient({
    account: account.address,
    chain: sdk.NETWORKS.local,
    transport: custom({ request }),
  });
  return { wallet, signed, address: account.address };
}

async function expectUntouched(address: Address) {
  expect(await getBalance(world.client, { address })).toBe(0n);
  expect(await getTransactionCount(world.client, { address })).toBe(0);
  for (const spender of [world.addresses.BlokzGame, world.addresses.BlokzDuel]) {
    const allowance = await readContract(world.client, {
      address: world.addresses.USDC,
      abi: erc20Abi,
      functionName: 'allowance',
      args: [address, spender],
    });
    expect(allowance).toBe(0n);
  }
}

function played({ gameId, salt }: sdk.StartedGame, seed: `0x${string}`, moveCount: number) {
  const { moveHistory: moves, score } = longGame(saltedDealSeed(seed, salt), moveCount);
  return { gameId, seed, moves, score };
}

test('a join with its fee and a play key takes two signatures, and the key then plays', async () => {
  const tournamentId = await world.createTournament();
  const { wallet, signed, address: player } = await signer();
  const key = world.guest();
  const scope = sdk.playKeyScope(world.addresses.BlokzGame, tournamentId);
  const playKey = { key: addressOf(key), scope, expiry: await inAnHour(), value: 0n };
  await sdk.joinTournament(blokaz, wallet, { tournamentId, playKey, relay });
  // Asking again signs and pays nothing more.
  await sdk.joinTournament(blokaz, wallet, { tournamentId, playKey, relay });

  const seed = world.nextSeed();
  const start = { tournamentId, player, attempt: 1, seed, relay };
  const game = played(await sdk.startTournamentGame(blokaz, key, start), seed, 6);
  await sdk.submitScore(blokaz, key, { ...game, tournamentId, relay });

  expect(signed).toEqual(['Permit', 'ForwardRequest']);
  expect(await sdk.getSeat(blokaz, { tournamentId, player })).toMatchObject({
    bestScore: game.score,
    paid: 10n * USDC,
  });
  expect(await world.usdcOf(player)).toBe(40n * USDC);
  await expectUntouched(player);
});

test('each side of a duel stakes with two signatures, and gets a key that fires', async () => {
  const one = await signer();
  const two = await signer();
  const key = world.guest();
  const hide = (luck: bigint) => ({
    fleet: randomFleet(new DeterministicRNG(luck)),
    secret: world.nextSeed(),
  });
  const hidden = hide(1n);
  const { duelId } = await sdk.createDuel(blokaz, one.wallet, {
    ...hidden,
    token: world.addresses.USDC,
    stake: 3n * USDC,
    moveSeconds: HOUR,
    playKey: { key: addressOf(key), expiry: await inAnHour() },
    relay,
  });
  await sdk.joinDuel(blokaz, two.wallet, { ...hide(2n), duelId, relay });
  const duel = (await sdk.getDuel(blokaz, duelId))!;
  await sdk.fireShot(blokaz, key, { ...hidden, duel, cell: 7, relay });

  expect((await sdk.getDuel(blokaz, duelId))!.sides[0].shots).toHaveLength(1);
  for (const { signed, address } of [one, two]) {
    expect(signed).toEqual(['Permit', 'ForwardRequest']);
    expect(await world.usdcOf(address)).toBe(47n * USDC);
    await expectUntouched(address);
  }
});

test('a player sponsors, leaves and claims to another address, all by signature', async () => {
  const tournamentId = await world.createTournament();
  const { wallet, signed, address: player } = await signer();
  const to = addressOf(world.guest());
  await sdk.joinTournament(blokaz, wallet, { tournamentId, relay });
  await sdk.sponsorTournament(blokaz, wallet, { tournamentId, amount: 2n * USDC, relay });
  expect(await sdk.getLeaving(blokaz, { tournamentId, player })).toEqual({
    canLeave: true,
    hasLeft: false,
  });
  await sdk.leaveTournament(blokaz, wallet, { tournamentId, relay });
  await sdk.claim(blokaz, wallet, { ledger: 'BlokzGame', token: world.addresses.USDC, to, relay });

  expect(signed.slice(-2)).toEqual(['PayAnother', 'ForwardRequest']);
  expect([await world.usdcOf(player), await world.usdcOf(to)]).toEqual([38n * USDC, 10n * USDC]);
  expect(await sdk.getTournament(blokaz, tournamentId)).toMatchObject({
    playerCount: 0,
    prizePool: 2n * USDC,
  });
  await expect(sdk.joinTournament(blokaz, wallet, { tournamentId, relay })).rejects.toThrow(/left/);
});

test('a claim that names its own payee needs no message in words', async () => {
  const tournamentId = await world.createTournament();
  const { wallet, signed, address: to } = await signer();
  await sdk.joinTournament(blokaz, wallet, { tournamentId, relay });
  await sdk.leaveTournament(blokaz, wallet, { tournamentId, relay });
  await sdk.claim(blokaz, wallet, { ledger: 'BlokzGame', token: world.addresses.USDC, to, relay });
  expect(signed).not.toContain('PayAnother');
  expect(await world.usdcOf(to)).toBe(50n * USDC);
});

test('resigning and striking are signed in words, and a profile key takes a transaction', async () => {
  const { wallet, signed, address } = await signer();
  const fleet = randomFleet(new DeterministicRNG(3n));
  const [mine, theirs] = [1, 2].map(() => ({ fleet, secret: world.nextSeed() }));
  const terms = { token: world.addresses.USDC, stake: 0n, moveSeconds: HOUR };
  const { duelId } = await sdk.createDuel(blokaz, world.wallet(1), { ...theirs!, ...terms });
  await sdk.joinDuel(blokaz, wallet, { ...mine!, duelId, relay });
  const duel = (await sdk.getDuel(blokaz, duelId))!;
  await sdk.fireShot(blokaz, world.wallet(1), { ...theirs!, duel, cell: 0 });
  await sdk.resignDuel(blokaz, wallet, { duelId, relay });
  expect(await sdk.getDuel(blokaz, duelId)).toMatchObject({ ending: 'resigned', lead: 0 });

  const tournamentId = await world.createTournament({ entryFee: 0n, referee: address });
  await sdk.sponsorTournament(blokaz, world.wallet(0), { tournamentId, amount: USDC });
  for (const player of [1, 2])
    await sdk.joinTournament(blokaz, world.wallet(player), { tournamentId });
  await world.recordGame(1, 3, tournamentId);
  await world.wait(3 * HOUR);
  const ruling = { tournamentId, player: world.accounts[1]!, reason: 'Un programme, évidemment' };
  await sdk.strikeScore(blokaz, wallet, { ...ruling, relay });
  expect(signed.slice(1)).toEqual(['Resign', 'ForwardRequest', 'StrikeScore', 'ForwardRequest']);

  // With every score struck, the prize is not the organiser's to take back.
  await world.wait(25 * HOUR);
  const struck = (await sdk.getTournament(blokaz, tournamentId))!;
  expect(sdk.tournamentStageOf(struck, await sdk.getChainTime(blokaz), [0, 0])).toBe('decided');
  expect(await sdk.getDue(blokaz, { tournamentId, player: world.accounts[0]! })).toBe(0n);

  const grant = { key: addressOf(world.guest()), scope: sdk.PROFILE_SCOPE, value: 0n };
  await expect(
    sdk.authorizePlayKey(blokaz, wallet, { ...grant, expiry: await inAnHour(), relay }),
  ).rejects.toMatchObject({ code: 'NeedsDirectTransaction' });
  expect(signed).toHaveLength(5);
});

test('a fee that the player cannot afford asks for no signature', async () => {
  const tournamentId = await world.createTournament({ entryFee: 51n * USDC });
  const { wallet, signed } = await signer();
  await expect(sdk.joinTournament(blokaz, wallet, { tournamentId, relay })).rejects.toMatchObject({
    code: 'no-tokens',
  });
  expect(signed).toEqual([]);
});

test('a relay that sends a call and reports an error causes no second payment', async () => {
  const tournamentId = await world.createTournament();
  const { wallet, signed, address } = await signer();
  const orders = new Map<string, sdk.Order>();
  const keeping = { ...blokaz, outbox: orders as never };
  let held: sdk.SignedCall | undefined;
  const sponsor = (to: typeof relay) =>
    sdk.sponsorTournament(keeping, wallet, {
      tournamentId,
      amount: USDC,
      topic: 'sponsor',
      relay: to,
    });
  await expect(
    sponsor((call) => ((held = call), Promise.reject(new Error('502')))),
  ).rejects.toThrow();
  await relay(held!);
  await sponsor(relay);

  expect(signed).toEqual(['Permit', 'ForwardRequest']);
  expect(await world.usdcOf(address)).toBe(49n * USDC);
});

test('a signed call that nobody sends expires, and says that it had no effect', async () => {
  const guest = world.guest();
  const starting = sdk.startGame(blokaz, guest, {
    seed: world.nextSeed(),
    relay: () => world.wait(301),
  });
  await expect(starting).rejects.toThrow('had no effect');
  expect((await sdk.listGames(blokaz, { player: addressOf(guest) })).items).toEqual([]);
});

test('a permit’s domain is the token’s own, and a contract with none is refused', async () => {
  expect(await getPermitDomain(blokaz, world.addresses.USDC)).toMatchObject({
    chainId: 31_337,
    verifyingContract: world.addresses.USDC,
  });
  await expect(getPermitDomain(blokaz, world.addresses.BlokzTrophy)).rejects.toMatchObject({
    code: 'no-permit',
  });
});

test('a key for Ranked starts, records as it starts the next, and abandons', async () => {
  const { wallet, address: player } = await signer();
  const key = world.guest();
  const seed = world.nextSeed();
  const nextSeed = world.nextSeed();
  const start = () => sdk.startGame(blokaz, key, { seed, player, relay });
  await expect(start()).rejects.toThrow(/key/);
  await sdk.authorizePlayKey(blokaz, wallet, {
    key: addressOf(key),
    scope: sdk.playKeyScope(world.addresses.BlokzGame, 0n),
    expiry: await inAnHour(),
    value: 0n,
    relay,
  });
  const game = played(await start(), seed, 9);
  const next = await sdk.submitAndStart(blokaz, key, { ...game, nextSeed, player, relay });
  await sdk.abandonGame(blokaz, key, { gameId: next.gameId, relay });

  expect((await sdk.listGames(blokaz, { player })).items).toMatchObject([
    { id: next.gameId, status: 'abandoned' },
    { id: game.gameId, status: 'submitted', score: game.score },
  ]);
});

test('a guest’s prize goes to its parent, and only that parent can let it go', async () => {
  const guest = world.guest();
  const parent = world.wallet(2);
  const parenting = {
    guest: addressOf(guest),
    parent: addressOf(parent),
    deadline: await inAnHour(),
  };
  await sdk.setParent(blokaz, world.wallet(0), {
    ...parenting,
    naming: await sdk.signParentNaming(blokaz, guest, parenting),
    acceptance: await sdk.signGuestAcceptance(blokaz, parent, parenting),
  });
  expect((await sdk.listGuests(blokaz, parenting)).items).toEqual([parenting.guest]);

  const tournamentId = await world.createTournament({ entryFee: 0n });
  await sdk.sponsorTournament(blokaz, world.wallet(0), { tournamentId, amount: 5n * USDC });
  await sdk.joinTournament(blokaz, world.wallet(3), { tournamentId });
  await sdk.joinTournament(blokaz, guest, { tournamentId, relay });
  const seed = world.nextSeed();
  const start = { tournamentId, player: parenting.guest, attempt: 1, seed, relay };
  const game = played(await sdk.startTournamentGame(blokaz, guest, start), seed, 3);
  await sdk.submitScore(blokaz, guest, { ...game, tournamentId, relay });
  await world.wait(3 * HOUR);

  const payout = { ledger: 'BlokzGame', token: world.addresses.USDC } as const;
  await expect(
    sdk.claim(blokaz, guest, { ...payout, to: parenting.guest, relay }),
  ).rejects.toMatchObject({ code: 'NotThePayee' });
  const before = await world.usdcOf(parenting.parent);
  await sdk.claim(blokaz, parent, { ...payout, account: parenting.guest });
  expect(await world.usdcOf(parenting.parent)).toBe(before + 5n * USDC);

  const release = { ...parenting, parent: zeroAddress, deadline: await inAnHour() };
  const naming = await sdk.signParentNaming(blokaz, guest, release);
  await expect(
    sdk.setParent(blokaz, world.wallet(0), { ...release, naming }),
  ).rejects.toMatchObject({ code: 'NotNamed' });
  await sdk.setParent(blokaz, parent, release);
  expect(await sdk.getParent(blokaz, parenting.guest)).toBeNull();
});

test('a delegated account whose permit the token refuses is told to send a transaction, which works', async () => {
  const tournamentId = await world.createTournament();
  const { account } = world.guest();
  const { address } = account;
  await writeContract(world.wallet(4), {
    address: world.addresses.USDC,
    abi: erc20Abi,
    functionName: 'transfer',
    args: [address, 50n * USDC],
  });
  await world.client.setBalance({ address, value: 10n ** 19n });
  await world.client.setCode({ address, bytecode: `0xef0100${world.addresses.PlayKeys.slice(2)}` });
  // Such an account's code may accept only signatures of its own making, which mean nothing to the token.
  const signTypedData = (typed) =>
    account.signTypedData({ ...typed, domain: { ...typed.domain, name: 'Account' } });
  const wallet = createClient({
    account: { ...account, signTypedData },
    chain: sdk.NETWORKS.local,
    transport: custom(world.client),
  });
  await expect(sdk.joinTournament(blokaz, wallet, { tournamentId, relay })).rejects.toMatchObject({
    reason: 'no-permit.account',
  });
  await sdk.joinTournament(blokaz, wallet, { tournamentId });
  expect(await world.usdcOf(address)).toBe(40n * USDC);
});

test('a claim is never paid to a token or to one of the game’s contracts', async () => {
  for (const to of [world.addresses.USDC, world.addresses.BlokzDuel]) {
    const claiming = sdk.claim(blokaz, world.wallet(1), {
      ledger: 'BlokzGame',
      token: world.addresses.USDC,
      to,
    });
    await expect(claiming).rejects.toMatchObject({ code: 'bad-payee' });
  }
});
