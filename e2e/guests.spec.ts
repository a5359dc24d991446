import * as sdk from '@blokaz/sdk';
import { HOUR } from '../packages/sdk/test/world.ts';
import { fleetOf, sink } from './support/duels.ts';
import { test } from './support/sponsored.ts';
import { expect, type Player } from './support/test.ts';

const USDC = 1_000_000n;
const board = async ({ blokaz }) => sdk.getLeaderboard(blokaz, await sdk.getCurrentEpoch(blokaz));

async function saveCode(guest: Player) {
  await guest.press('Back up your guest');
  const code = (await guest.page.locator('code').textContent())!;
  await guest.press('I have saved it');
  return code;
}

test('a guest is on the board with no prompt, and takes that to another device and into a wallet', async ({
  world,
  device,
}) => {
  await world.mineEverySecond();
  const me = await device();
  await me.page.goto('/');
  await me.board.play(1);
  await me.board.endGame();
  await me.sees('Ranked games are public');
  await expect(me.page.locator('main')).not.toContainText(/\b(keys?|fees?|gas|CELO)\b/);
  await me.press('Start ranked game');
  await me.sees('This week');
  const { score } = await me.board.play(12);
  await me.board.endGame();
  await me.sees('Score checked and recorded');
  await expect.poll(() => board(world)).toMatchObject([{ score }]);
  const [{ player: guest }] = await board(world);

  // A worse game costs the sponsor nothing more, unless it is wanted.
  for (const choice of ['Play again', 'Keep it anyway']) {
    if (choice === 'Play again') await me.press(choice);
    await me.board.play(1);
    await me.board.endGame();
    await me.sees('so it is not recorded');
    await me.press(choice);
  }
  await me.sees('Score checked and recorded');
  const { items } = await sdk.listGames(world.blokaz, { player: guest });
  expect(items.map(({ status }) => status)).toEqual(['submitted', 'submitted']);
  expect(me.wallet.prompts).toEqual([]);

  await me.press(/^Keep your scores safe/);
  const code = await saveCode(me);
  const other = await device(2);
  await other.page.goto('/profile');
  await other.page.getByText('Have a backup or a recovery code?').click();
  const field = other.page.getByLabel('Recovery code');
  await field.fill(code.replace(/.$/, (last) => (last === '0' ? '1' : '0')));
  await other.sees('has a mistake in it');
  await field.fill(` ${code.toUpperCase().replaceAll('-', ' ')} `);
  const history = other.page.getByRole('list', { name: 'History' }).getByRole('listitem');
  await expect(history).toHaveCount(2);

  await other.connect();
  await other.sees('Keep what you have as a guest?');
  await other.decline('Keep everything');
  await other.press('Keep everything');
  await other.sees('games and seats are this wallet’s');
  await expect(history).toHaveCount(2);
  expect(await sdk.getParent(world.blokaz, guest)).toBe(other.wallet.address);
  expect(other.wallet.prompts).toEqual(['eth_signTypedData_v4', 'eth_signTypedData_v4']);
});

test('two guests win a sponsored Live cup: one names an address, and one takes a claim link to MiniPay', async ({
  world,
  device,
}) => {
  const terms = { entryFee: 0n, format: 'live', moveLimit: 6, attempts: 1, maxPlayers: 2 } as const;
  const tournamentId = await world.createTournament(terms);
  await sdk.sponsorTournament(world.blokaz, world.wallet(0), { tournamentId, amount: 30n * USDC });
  const guests = [await device(1), await device(2)];
  for (const guest of guests) {
    await guest.page.goto(`/t/${tournamentId}`);
    await guest.press('Join for free');
    await guest.sees('Without a backup, a prize is lost');
    await guest.press('Play now');
    await guest.press(/^Start attempt 1/);
    await guest.board.play(6);
    await guest.sees('Score checked and recorded');
  }
  await world.wait(3 * HOUR);
  const standings = await sdk.getStandings(world.blokaz, tournamentId);
  const first = (await sdk.getGame(world.blokaz, 1n))!.player;
  const prizes = standings
    .toSorted((a, b) => Number(b.player === first) - Number(a.player === first))
    .map(({ prize }) => prize);
  expect(prizes[0]! + prizes[1]!).toBe(30n * USDC);

  const [named, linked] = guests as [Player, Player];
  const payee = world.guest().account.address;
  await named.page.goto('/');
  await named.press('You have a prize or refund to claim');
  await named.page.getByText('I have a wallet’s address').click();
  await named.page.getByLabel('Wallet address to pay').fill(first);
  await named.sees('a guest cannot spend money');
  await named.page.getByLabel('Wallet address to pay').fill(` ${payee.toLowerCase()}`);
  await named.press(/^Claim/);
  await named.sees('cannot be called back');
  await named.press(/^Claim/);
  await expect.poll(() => world.usdcOf(payee)).toBe(prizes[0]);

  await linked.page.goto('/claims');
  await linked.sees('To take it you need a wallet');
  await linked.press('Show my claim link');
  const claimLink = await linked.pressToCopy('Copy the link');
  const inWallet = await device(3, { isMiniPay: true });
  await world.client.setBalance({ address: inWallet.wallet.address, value: 10n ** 18n });
  await inWallet.page.goto(claimLink);
  await inWallet.press('Yes, it is mine');
  await expect(inWallet.page).toHaveURL('/claims');
  await expect(inWallet.page.getByRole('dialog')).toContainText('Keep what you have');
  await inWallet.press('Keep everything');
  await inWallet.press(/^Claim/);
  await expect.poll(() => world.usdcOf(inWallet.wallet.address)).toBe(1000n * USDC + prizes[1]!);
  await inWallet.sees('Nothing to claim');
});

test('two guests play a free duel, the winner mints, and neither can pay an entry', async ({
  world,
  device,
}) => {
  const creator = await device(1);
  const other = await device(2);
  await creator.page.goto('/duels/new');
  const fleets = [await fleetOf(creator)];
  await creator.press('Create duel');
  await creator.sees('Anyone can join');
  await other.page.goto('/d/1');
  fleets.push(await fleetOf(other));
  await other.press('Join the duel');
  await sink(creator, other, fleets);
  await creator.press('Collect your trophy');
  await creator.sees('The trophy is on your profile');
  expect([...creator.wallet.prompts, ...other.wallet.prompts]).toEqual([]);

  await other.page.goto(`/t/${await world.createTournament()}`);
  await other.sees('Entry costs 10 USDC, so it takes a wallet');
  await other.connect();
  await other.press('That guest is someone else');
  await other.sees('Join for 10.01 USDC');
});

test('a guest’s score waits out a server that is down, across a reload, and a spent budget stops only a newcomer', async ({
  world,
  site,
  device,
}) => {
  const me = await device();
  await me.page.goto('/ranked');
  await me.press('Start ranked game');
  const { score } = await me.board.play(6);
  await site.stopServer();
  await me.board.endGame();
  await me.sees('This score is saved, but could not be sent');
  await me.page.reload();
  await me.sees('This score is saved, but could not be sent');
  await site.startServer({ SPONSOR_DAILY_CELO: '0.001' });
  await me.page.goto('/leaderboard');
  await me.sees(`Your best: ${score.toLocaleString('en')}`);

  await me.press('Play ranked');
  await me.press('Play again');
  await me.board.play(1);
  const newcomer = await device();
  await newcomer.page.goto('/ranked');
  await newcomer.press('Start ranked game');
  await newcomer.sees(/used up today’s budget.*starts again on/);
  expect(await board(world)).toEqual([]);
});

test('a guest’s passkey brings back its seat, which stays theirs in a wallet and is not another account’s', async ({
  world,
  device,
}) => {
  const tournamentId = await world.createTournament({ entryFee: 0n });
  const me = await device();
  const devTools = await me.page.context().newCDPSession(me.page);
  await devTools.send('WebAuthn.enable');
  const passkeys = {
    protocol: 'ctap2',
    transport: 'internal',
    hasResidentKey: true,
    hasPrf: true,
  } as const;
  await devTools.send('WebAuthn.addVirtualAuthenticator', {
    options: { ...passkeys, hasUserVerification: true, isUserVerified: true },
  });
  await me.page.goto(`/t/${tournamentId}`);
  await me.press('Join for free');
  await me.sees('Play now');
  await me.press('Profile');
  await me.press('Back up your guest');
  await me.press('Save with a passkey');
  await me.sees('saved with a passkey');

  await me.page.evaluate(() => localStorage.clear());
  await me.page.reload();
  await me.page.getByText('Have a backup or a recovery code?').click();
  await me.press('Use my passkey');
  await me.sees('Your guest is on this device');
  await me.connect();
  await me.sees('Keep what you have as a guest?');
  await me.press('Keep everything');
  await me.sees('games and seats are this wallet’s');
  await me.page.goto(`/t/${tournamentId}`);
  await me.press('Play now');
  await me.press(/^Start attempt 1/);
  await me.board.play(6);
  await me.sees('Score checked and recorded');
  expect(await sdk.getStandings(world.blokaz, tournamentId)).toHaveLength(1);

  await me.page.goto(`/t/${tournamentId}`);
  await me.sees(/^Play/);
  await me.wallet.switchTo(me.page, world.accounts[2]!);
  await me.sees('Join for free');
  await me.wallet.switchTo(me.page);
  await me.sees('Connect wallet');
});
