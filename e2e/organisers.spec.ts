import { generateName } from '@blokaz/look';
import * as sdk from '@blokaz/sdk';
import { readFile } from 'node:fs/promises';
import { crowdOf, joinAll, joinData, playAll, sendAll } from '../packages/sdk/test/crowd.ts';
import { HOUR } from '../packages/sdk/test/world.ts';
import { readTag } from '../packages/site/test/embed.ts';
import { DESKTOP, openInHost } from './support/host.ts';
import { expect, test } from './support/test.ts';

const USDC = 1_000_000n;

test('a sponsored cup goes from a preset and a guest list, past its referee, to paid winners and its next round', async ({
  world,
  site,
  visit,
  device,
}) => {
  await site.startServer();
  const guests = Array.from({ length: 29 }, world.guest);
  const organiser = await visit(4, '/settings');
  const field = (label: string) => organiser.page.getByLabel(label, { exact: true });
  await organiser.page.goto('/tournaments/new');
  await field('Sponsored cup').check();
  await field('Name').fill('Friday Cup');
  await field('Your prize money').fill('500');
  await organiser.page.getByLabel('Repeat every week').check();
  await organiser.sees('One seat for each Farcaster account');
  await expect(organiser.page.getByRole('list', { name: 'Prizes' })).not.toContainText(/[.≈]/);
  await organiser.page.getByText('Change the other terms').click();
  await field('Any time').check();
  await expect(organiser.page.getByLabel('Be its referee')).not.toBeChecked();
  await organiser.page.getByLabel('Be its referee').check();
  await field('Guest list').check();
  const rows = guests.map(({ account }) => `;${account.address.toLowerCase()}`);
  const list = [
    'Our members',
    '',
    'Username;Wallet',
    '@Caster1;',
    'CASTER1;',
    ';0x12345678',
    'No Body;',
    ...rows,
  ];
  await field('Upload a CSV file').setInputFiles({
    name: 'members.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(list.join('\r\n')),
  });
  await organiser.sees('30 guests, and 1 repeat left out');
  await organiser.sees(/Line 7, “No Body”/);
  await organiser.sees('@caster1 on Farcaster');
  await organiser.decline('Create, and add 500 USDC');
  await organiser.press('Create, and add 500 USDC');

  await organiser.press('Add a logo and description');
  await field('Choose a logo').setInputFiles({
    name: 'logo.png',
    mimeType: 'image/png',
    buffer: Buffer.from('<svg/>'),
  });
  await organiser.sees('That is not a picture');
  await field('Choose a logo').setInputFiles('apps/web/public/icon.png');
  await field('Description').fill('Every Friday, for <b>members</b>.\nBring your best game.');
  await field('Link').fill('example.com/cup');
  await field('Sponsors').fill('The Corner Café');
  await organiser.press('Save page');
  await organiser.sees('With thanks to The Corner Café');
  await organiser.sees('for <b>members</b>');

  const stranger = await visit(2, '/t/1');
  await stranger.page.goto('/tournaments');
  await stranger.page.getByLabel('Search').fill('friday');
  await stranger.press(/^Friday Cup/);
  await stranger.press('Join for free');
  await stranger.sees('You are not on this tournament’s guest list');
  await stranger.page.goto('/robots.txt');

  const caster = await device(1, DESKTOP);
  const { app, press } = await openInHost(caster, 'path=/t/1');
  await press('Join for free');
  await expect(app.getByText('You are in')).toBeVisible();

  const blokaz = { ...world.blokaz, server: { url: site.url } };
  const joins = [];
  for (const wallet of guests) {
    const { token } = await sdk.signIn(blokaz, wallet);
    const { invite } = await sdk.askServer<{ invite }>(blokaz, 'tournaments/1/invite', {
      body: {},
      token,
    });
    joins.push({ from: wallet.account.address, data: joinData(1n, invite) });
  }
  await sendAll(world, joins);
  await playAll(
    world,
    1n,
    guests.map(({ account }) => account.address),
    (index) => 12 + index,
  );
  await world.recordGame(1, 1, 1n);
  await expect(app.getByRole('group', { name: 'Your place' })).toContainText(
    /^30.*points short of the prizes/,
  );
  await press('Lower places');
  await expect(app.getByText('26–30 of 30')).toBeVisible();
  await caster.page.goto('/robots.txt');

  await world.wait(73 * HOUR);
  const [cheat, winner] = await sdk.getStandings(world.blokaz, 1n);
  await organiser.sees('You are the referee');
  await organiser.press(`Strike ${generateName(cheat!.player)}`);
  await field('Reason').fill('Played by a program');
  await organiser.press('Strike the score');
  await organiser.sees('“Played by a program”');
  await world.wait(24 * HOUR);
  await organiser.sees('the prizes have been awarded');

  expect(await organiser.pressToCopy('Announce the winners')).toContain(
    `🥇 ${generateName(winner!.player)}`,
  );
  await organiser.sees('Link copied');
  const unfurled = await (await organiser.page.request.get('/t/1?results')).text();
  expect(readTag(unfurled, 'og:description')).toContain(`1. ${generateName(winner!.player)}`);
  const [file] = await Promise.all([
    organiser.page.waitForEvent('download'),
    organiser.press('CSV file'),
  ]);
  const results = await readFile(await file.path(), 'utf8');
  expect([results.trim().split('\n').length, results]).toEqual([
    31,
    expect.stringContaining(`"'@caster1"`),
  ]);

  await organiser.sees('25 points');
  await organiser.press('See the next round');
  await organiser.sees('Google Calendar');
  await organiser.sees('With thanks to The Corner Café');
  await organiser.sees('By guest list');
  expect(await sdk.getTournament(world.blokaz, 2n)).toMatchObject({ prizePool: 0n });
  expect(await world.usdcOf(organiser.wallet.address)).toBe(500n * USDC);
});

test('with no server, a winner counts a large cup’s pages and is paid, and its organiser runs it again', async ({
  world,
  visit,
}) => {
  const tournamentId = await world.createTournament(
    { entryFee: 0n, maxPlayers: 300, prizeShares: [2, 1] },
    1,
  );
  await sdk.sponsorTournament(world.blokaz, world.wallet(4), { tournamentId, amount: 100n * USDC });
  const players = [world.accounts[1]!, ...crowdOf(100)];
  await joinAll(world, tournamentId, players);
  await playAll(world, tournamentId, players.slice(0, 2), (index) => [6, 1][index]!);
  await world.wait(3 * HOUR);

  const me = await visit(1, '/t/1');
  await me.sees('That takes 2 more transactions');
  await me.sees('Wins ≈66.67 USDC');
  await me.press('Finalize the results');
  await me.press('Claim ≈66.67 USDC');
  await me.sees('has been paid out');
  expect(await world.usdcOf(me.wallet.address)).toBe(1_066_666_666n);

  await me.press('Run it again');
  await me.press('Create tournament');
  await me.page.waitForURL('/t/2');
  const { name, maxPlayers, prizeShares } = (await sdk.getTournament(world.blokaz, 1n))!.terms;
  expect((await sdk.getTournament(world.blokaz, 2n))!.terms).toMatchObject({
    name,
    maxPlayers,
    prizeShares,
  });
});

test('the results of 800 entrants download as an Excel file, under the site’s security policy', async ({
  world,
  visit,
}) => {
  const tournamentId = await world.createTournament({ entryFee: 0n, maxPlayers: 800 });
  await sendAll(
    world,
    crowdOf(800).map((from) => ({ from, data: joinData(tournamentId) })),
  );
  await world.wait(3 * 3600);
  const organiser = await visit(0, `/t/${tournamentId}`);
  const [file] = await Promise.all([
    organiser.page.waitForEvent('download'),
    organiser.press('Excel file'),
  ]);
  expect((await readFile(await file.path())).length).toBeGreaterThan(30_000);
});
