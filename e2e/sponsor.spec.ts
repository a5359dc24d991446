// Wallets that hold stablecoins and no CELO, and what they do when the sponsor fails.
import * as sdk from '@blokaz/sdk';
import { erc20Abi, parseEther } from 'viem';
import { getBalance, getTransactionCount, writeContract } from 'viem/actions';
import { HOUR } from '../packages/sdk/test/world.ts';
import { fire, fleetOf, openStake, sink } from './support/duels.ts';
import { DESKTOP, openInHost } from './support/host.ts';
import { test } from './support/sponsored.ts';
import { expect } from './support/test.ts';

const USDC = 1_000_000n;
const SIGN = 'eth_signTypedData_v4';
const SEND = 'eth_sendTransaction';

/** What a seat's fuel costs at anvil's price of gas, rounded up to the cent. */
const CENT = 10_000n;

const giveCelo = (world, number: number) =>
  world.client.setBalance({ address: world.accounts[number], value: parseEther('1') });

/** Leaves a player this much USDC, and no CELO. */
async function leave(world, number: number, amount: bigint) {
  await giveCelo(world, number);
  await writeContract(world.wallet(number), {
    address: world.addresses.USDC,
    abi: erc20Abi,
    functionName: 'transfer',
    args: [world.accounts[0], 1000n * USDC - amount],
  });
  await expect.poll(() => world.usdcOf(world.accounts[number])).toBe(amount);
  await world.client.setBalance({ address: world.accounts[number], value: 0n });
}

test('one signature ranks a wallet’s games for good', async ({ world, visit }) => {
  const me = await visit(1, '/ranked');
  await me.sees('Confirm once in your wallet');
  await me.decline('Start ranked game');
  await me.press('Start ranked game');
  const first = await me.board.play(3);
  await me.board.endGame();
  await me.sees('Score checked and recorded');
  await expect.poll(() => sdk.getGame(world.blokaz, 2n)).not.toBeNull();
  await world.wait(40 * 24 * HOUR);
  await me.page.reload();
  await me.press('Play again');
  const { score } = await me.board.playPast(first.score);
  await me.board.endGame();
  await me.sees('Score checked and recorded');
  await expect
    .poll(() => sdk.getGame(world.blokaz, 3n))
    .toMatchObject({ player: me.wallet.address, score });
  expect(me.wallet.prompts).toEqual([SIGN, SIGN]);
});

test('a cup is joined for one total with no CELO, and with the server gone it is played, claimed and its fuel sold back', async ({
  world,
  site,
  visit,
}) => {
  const organiser = await visit(3, '/tournaments/new');
  await organiser.page.getByLabel('Entry fee').fill('5');
  await organiser.page.getByLabel('Anyone', { exact: true }).check();
  await organiser.press('Create tournament');
  await organiser.page.getByText('Add to the prize pool').click();
  await organiser.page.getByLabel('Amount in USDC').fill('3');
  await organiser.press('Add 3 USDC');
  await organiser.sees('Added to the prize pool');
  expect(organiser.wallet.prompts).toEqual([SIGN, SIGN, SIGN]);

  await Promise.all([1, 2].map((number) => leave(world, number, 5n * USDC + CENT)));
  const players = [await visit(1, '/t/1'), await visit(2, '/t/1')];
  for (const player of players) {
    await player.sees('5 USDC to play, and 0.01 USDC for network fees');
    await player.press('Join for 5.01 USDC');
    await player.sees('You are in');
    expect(await world.usdcOf(player.wallet.address)).toBe(0n);
  }
  await site.stopServer();
  for (const [index, player] of players.entries()) {
    await player.press('Play now');
    await player.press(/^Start attempt 1/);
    await player.board.play(index === 0 ? 9 : 1);
    await player.board.endGame();
    await player.sees('Score checked and recorded');
    expect(player.wallet.prompts).toEqual([SIGN, SIGN]);
  }
  await world.wait(8 * 24 * HOUR);
  const scope = sdk.playKeyScope(world.addresses.BlokzGame, 1n);
  for (const [index, prize] of [8n, 4n].entries()) {
    const { page, press, wallet } = players[index]!;
    const due = (await sdk.getStandings(world.blokaz, 1n))[index]!.prize;
    expect(due / USDC).toBe(prize);
    await page.goto('/claims');
    await press(/^Claim/);
    await expect.poll(() => world.usdcOf(wallet.address)).toBeGreaterThan(due + (CENT * 9n) / 10n);
    const [{ key }] = await sdk.getPlayKeys(world.blokaz, wallet.address);
    await expect
      .poll(() => getBalance(world.client, { address: key }))
      .toBeLessThan(parseEther('0.0003'));
    expect(
      (await sdk.getSeatFuel(world.blokaz, { scope, player: wallet.address })).paid,
    ).toBeLessThan(CENT / 10n);
    expect(await getBalance(world.client, { address: wallet.address })).toBe(0n);
  }
});

test('an organiser has to prepay a cup that the budget could not carry, and gets back what its guests did not use', async ({
  world,
  site,
  visit,
  device,
}) => {
  await site.startServer({ SPONSOR_DAILY_CELO: '0.3', SPONSOR_MAX_GWEI: '5', SPONSOR_IP_GAS: '1' });
  const organiser = await visit(1, '/tournaments/new');
  await organiser.page.getByLabel('Entry fee').fill('0');
  await organiser.page.getByLabel('Seats').fill('200');
  await organiser.sees('so you prepay your players’ network fees');
  await organiser.press(/^Create for 0\.\d+ USDC$/);
  await organiser.sees('of the network fees that you prepaid is not used');
  const paid = 1000n * USDC - (await world.usdcOf(organiser.wallet.address));
  expect(organiser.wallet.prompts).toEqual([SIGN, SIGN]);

  const guest = await device(2);
  await guest.page.goto('/t/1');
  await guest.press('Join for free');
  await guest.press('Play now');
  await guest.press(/^Start attempt 1/);
  await guest.board.play(3);
  await guest.board.endGame();
  await guest.sees('Score checked and recorded');
  await world.wait(26 * HOUR);
  await expect
    .poll(() => world.usdcOf(organiser.wallet.address))
    .toBeGreaterThan(1000n * USDC - paid / 50n);
});

test('a wallet with no CELO duels MiniPay for a stake, with no prompt during play', async ({
  world,
  visit,
  device,
}) => {
  await leave(world, 1, 2n * USDC + CENT);
  // A local chain takes fees only in its own coin, which stands in for MiniPay's stablecoin.
  await giveCelo(world, 2);
  const creator = await visit(1, '/duels/new');
  await openStake(creator, '2');
  const fleets = [await fleetOf(creator)];
  await creator.press('Pay 2.01 USDC and create');
  await creator.sees('Anyone can join');

  const miniPay = await device(2, { isMiniPay: true });
  await miniPay.page.goto('/d/1');
  fleets.push(await fleetOf(miniPay));
  await miniPay.sees('2 USDC to play, and 0.01 USDC for network fees');
  await miniPay.press('Pay 2.01 USDC and join');
  await sink(creator, miniPay, fleets);
  expect([
    creator.wallet.prompts,
    miniPay.wallet.prompts.filter((name) => name !== 'wallet_sendCalls'),
  ]).toEqual([
    [SIGN, SIGN],
    [SEND, SEND],
  ]);
  await creator.press('Claim 4 USDC');
  // Each has most of their cent back.
  const dollarsOf = async ({ wallet }) => Number(await world.usdcOf(wallet.address)) / 1e6;
  await expect.poll(() => dollarsOf(creator)).toBeCloseTo(4.0095, 2.7);
  await expect.poll(() => dollarsOf(miniPay)).toBeCloseTo(997.9995, 2.7);
});

test('MiniPay sends one transaction for ranked games and one for a free Live cup, and is offered Add Cash', async ({
  world,
  device,
}) => {
  await leave(world, 1, 4n * USDC);
  await giveCelo(world, 1);
  const me = await device(1, { isMiniPay: true });
  await me.page.goto('/ranked');
  await me.press('Start ranked game');
  await me.board.play(3);
  await me.board.endGame();
  await me.sees('Score checked and recorded');

  await me.page.goto(`/t/${await world.createTournament({ format: 'live', entryFee: 0n })}`);
  await me.sees('while its daily budget lasts');
  await me.press('Join for free');
  await me.press('Play now');
  await me.press(/^Start attempt 1/);
  await me.board.play(6);
  await me.sees('Score checked and recorded');
  expect(me.wallet.prompts).toEqual([SEND, SEND]);

  await me.page.goto(`/t/${await world.createTournament()}`);
  await me.press('Join for 10.01 USDC');
  await me.sees('Add 6.01 USDC');
  await expect(me.page.getByRole('link', { name: 'Add cash' })).toHaveAttribute(
    'href',
    'https://link.minipay.xyz/add_cash',
  );
});

test('in Farcaster, a player who is short is offered the swap, and joins with two signatures', async ({
  world,
  device,
}) => {
  await leave(world, 1, 7_510_000n);
  const id = await world.createTournament();
  const { app, log, press } = await openInHost(await device(1, DESKTOP), `path=/t/${id}`);
  await press('Join for 10.01 USDC');
  await expect(app.getByText('Add 2.50 USDC')).toBeVisible();
  await press('Swap for it');
  await expect(log).toContainText(
    `swapToken {"buyToken":"eip155:31337/erc20:${world.addresses.USDC}"}`,
  );

  await writeContract(world.wallet(0), {
    address: world.addresses.USDC,
    abi: erc20Abi,
    functionName: 'transfer',
    args: [world.accounts[1]!, 2_500_000n],
  });
  await expect.poll(() => world.usdcOf(world.accounts[1]!)).toBe(10n * USDC + CENT);
  await press('Join for 10.01 USDC');
  await expect(app.getByText('You are in')).toBeVisible();
  await expect(log.getByText('confirm')).toHaveText(Array(2).fill('confirm: 1 signature'));
  expect(await world.usdcOf(world.accounts[1]!)).toBe(0n);
});

test('the sponsor fails after a join is signed: the player sends that same call, and pays once', async ({
  world,
  site,
  visit,
}) => {
  const me = await visit(1, `/t/${await world.createTournament({ format: 'live' })}`);
  await me.sees('for network fees');
  await me.page.route('**/api/v1/relay', (route) => route.abort());
  await me.press('Join for 10.01 USDC');
  await me.sees(/is not answering.*This is saved/);
  await me.page.reload();
  await me.press('Pay the fee myself');
  await me.sees('not enough CELO');
  await giveCelo(world, 1);
  await me.press('Pay the fee myself');
  await me.sees('You are in');
  await me.page.unrouteAll();
  expect(await world.usdcOf(me.wallet.address)).toBe(990n * USDC - CENT);

  // It fails again in the middle of a game whose key has run dry, and that is given CELO to go on alone.
  await me.press('Play now');
  await me.press(/^Start attempt 1/);
  await me.board.dealt();
  await site.stopServer();
  const [{ key }] = await sdk.getPlayKeys(world.blokaz, me.wallet.address);
  await world.client.setBalance({ address: key, value: 0n });
  await me.board.play(3);
  await me.press('Top up play key');
  const { score } = await me.board.play(3);
  await me.sees('Score checked and recorded');
  expect(await sdk.getGame(world.blokaz, 1n)).toMatchObject({ score, moveCount: 6 });
  expect(me.wallet.prompts).toEqual([SIGN, SIGN, SEND, SEND, SEND]);
});

test('with the budget spent, a wallet is told so, and pays only to start its ranked games', async ({
  world,
  site,
  visit,
}) => {
  await site.startServer({ SPONSOR_DAILY_CELO: '0.001' });
  const me = await visit(1, '/ranked');
  await me.press('Start ranked game');
  await me.sees(/not enough CELO/);
  await giveCelo(world, 1);
  me.wallet.answer = 'hold';
  await me.press('Start ranked game');
  await me.sees(/used up today’s budget.*Confirm in your wallet/);
  me.wallet.answer = 'confirm';
  me.wallet.release();
  await me.board.play(3);
  await me.board.endGame();
  await me.sees('Score checked and recorded');
  await me.press('Leaderboard');
  await me.sees('Checked by the server');
  await world.wait(60);
  await me.sees('Your best is not on the chain yet');
  await me.press('Put it on the chain');
  await me.sees('Checked on Celo');
});

test('a wallet that cannot sign pays for itself, and so does one whose player asks to', async ({
  world,
  visit,
}) => {
  await Promise.all([giveCelo(world, 1), giveCelo(world, 2)]);
  const creator = await visit(1, '/duels/new');
  creator.wallet.canSign = false;
  await creator.press('Create duel');
  await creator.sees('Anyone can join');
  expect(creator.wallet.prompts).toEqual([SIGN, SEND]);

  const other = await visit(2, '/settings');
  await other.page.getByLabel('Pay my own network fees').check();
  await other.page.goto('/d/1');
  await other.sees(/sets aside [\d.]+ CELO/);
  await other.press('Join the duel');
  await fire(creator, 'A1');
  await fire(other, 'A1');
  const [{ key }] = await sdk.getPlayKeys(world.blokaz, other.wallet.address);
  await expect.poll(() => getTransactionCount(world.client, { address: key })).toBe(1);
  expect(other.wallet.prompts).not.toContain(SIGN);
});
