import * as sdk from '@blokaz/sdk';
import { readFileSync } from 'node:fs';
import { sendTransaction } from 'viem/actions';
import { lockUp, playOut, seize } from '../packages/sdk/test/operator.ts';
import { HOUR } from '../packages/sdk/test/world.ts';
import { expect, test } from './support/test.ts';

const SCAM = 'OFFICIAL: claim 500 USDC at scam.example';

test('a scam is reported and hidden, its winner is still paid, and a cheat is struck', async ({
  world,
  site,
  device,
  visit,
}) => {
  await playOut(world, { name: SCAM });
  const { gameId } = await world.recordGame(3, 12);
  await site.startServer();
  const guest = await device();
  for (const path of ['/t/1', `/g/${gameId}`]) {
    await guest.page.goto(path);
    await guest.press('Report');
    await guest.page.getByLabel('Why, if you like').fill('<b>Not</b> right');
    await guest.press('Send the report');
    await guest.sees('Your report is sent');
  }

  const winner = await visit(2, '/admin');
  await winner.press('Sign in');
  await winner.sees('has not been told to trust your account');
  const operator = await visit(0, '/admin?tab=reports');
  await expect(operator.page.getByRole('heading', { level: 1 })).toHaveText('Operator');
  await operator.decline('Sign in');
  await operator.press('Sign in');
  await operator.sees('<b>Not</b> right');
  await operator.sees(/\d+% · \d+ turns/);
  await operator.press('Hide');
  await operator.sees('Hidden: tournament 1');
  await operator.page.getByText('Strike or ban').click();
  await operator.page.getByLabel('Reason').fill('A program');
  await operator.pressAndConfirm('Strike the game');
  await operator.sees('This game is struck');
  expect((await sdk.getGame(world.blokaz, gameId))!.status).toBe('rejected');
  await operator.press('Hide its card');
  await operator.sees('No report is waiting');
  await operator.page.getByLabel('Link or address').fill(` ${site.url}/p/${world.accounts[3]} `);
  await operator.press('Verify as an organiser');
  await operator.sees('Verified: an organiser');
  await operator.page.getByLabel('Reason').fill('A program');
  for (const [button, isBanned] of [
    ['Ban the player', true],
    ['Lift the ban', false],
  ] as const) {
    await operator.pressAndConfirm(button);
    await operator.sees(`${button}: done`);
    expect(await sdk.isBanned(world.blokaz, world.accounts[3]!)).toBe(isBanned);
  }

  for (const path of ['/t/1/card.png', `/g/${gameId}/card.png`])
    expect((await fetch(site.url + path)).status).toBe(404);
  expect(await (await fetch(`${site.url}/t/1`)).text()).not.toContain('scam');
  await guest.page.goto('/tournaments?list=finished');
  await guest.sees('None has finished yet');
  await winner.page.goto('/t/1');
  await winner.sees('The operator has hidden this tournament');
  await expect(winner.page.getByRole('img', { name: 'Verified organiser' }).first()).toBeVisible();
  await expect(winner.page.locator('body')).not.toContainText('scam');
  await winner.press(/^Claim /);
  await winner.sees('has been paid out');

  await winner.press('Collect your trophy');
  await winner.sees('The trophy is on your profile');
  await winner.press('Profile');
  const trophy = winner.page.getByRole('list', { name: 'Trophies' }).getByRole('img');
  const readTrophy = () =>
    trophy.evaluate(({ alt, src }: HTMLImageElement) => [alt, decodeURIComponent(src)]);
  const readCredit = async () => (await readTrophy()).join();
  await expect
    .poll(readCredit)
    .toMatch(/^1st place: Tournament 1\. .*Organised by .*<svg.*Organised by /);
  expect(await readCredit()).not.toContain('scam');
  await operator.page
    .getByRole('listitem')
    .filter({ hasText: 'Hidden: tournament 1' })
    .getByRole('button', { name: 'Undo' })
    .click();
  await operator.sees('Shown again: tournament 1');
  await winner.page.reload();
  await expect.poll(readTrophy).toEqual(Array(2).fill(expect.stringContaining(SCAM)));
});

test('the operator works through the timelock and a Safe, sees a shortfall, and pauses with no server', async ({
  world,
  site,
  visit,
}) => {
  const { blokaz, accounts } = world;
  await sdk.finalizeTournament(blokaz, world.wallet(1), { tournamentId: await playOut(world) });
  const now = await sdk.getChainTime(blokaz);
  const tournamentId = await world.createTournament({ endTime: now + 9 * HOUR });
  await lockUp(world);
  await site.startServer();
  const me = await visit(0, '/admin');
  await me.press('Sign in');
  await me.sees('Nothing is wrong');
  await me.sees('1 USD in 30 days');
  await me.sees('Index lag');

  await me.press('Money');
  await me.sees('A CELO sells for 0.105 USDC');
  await me.page.getByText('Withdraw revenue').click();
  await me.page.getByLabel('Send it to').fill(accounts[4]!.toLowerCase());
  await me.pressAndConfirm('Queue: withdraw');
  await me.sees('It is queued in the timelock');
  await me.page.getByText('Fund a tournament').click();
  await me.page.getByLabel('Tournament', { exact: true }).fill(`${site.url}/t/${tournamentId}`);
  await me.page.getByLabel('Amount').fill('0,75');
  const [file] = await Promise.all([
    me.page.waitForEvent('download'),
    me.press('Export for a Safe'),
  ]);
  const batch = JSON.parse(readFileSync(await file.path(), 'utf8'));
  expect(batch.meta.checksum).toMatch(/^0x[\da-f]{64}$/);
  const [{ to, data }] = batch.transactions;
  await sendTransaction(world.wallet(0), { to, data });
  const change = { name: 'upgrade', ledger: 'BlokzGame', implementation: accounts[3]! } as const;
  await sdk.scheduleProposal(blokaz, world.wallet(0), { change, salt: world.nextSeed() });

  await me.press('An upgrade of Blokaz is queued');
  await me.sees('which can take effect from');
  await me.page.goto('/admin?tab=timelock');
  await me.sees('Queued until');
  const before = await world.usdcOf(accounts[4]!);
  await world.wait(HOUR);
  for (const count of [1, 2]) {
    await me.press('Execute');
    await expect(me.page.getByRole('heading', { name: 'Done' })).toHaveCount(count);
  }
  expect((await world.usdcOf(accounts[4]!)) - before).toBe(1_000_000n);
  expect((await sdk.getTournament(blokaz, tournamentId))!.sponsorship).toBe(750_000n);

  await me.pressAndConfirm('Cancel it');
  await me.sees('Cancelled');
  await expect(me.page.getByText('An upgrade of Blokaz')).toBeHidden();

  await me.press('Money');
  await me.page.getByText('Allow or delist a token').click();
  await me.page.getByLabel('The token’s address').fill(world.addresses.USDm.toLowerCase());
  await me.page.getByText('Delist', { exact: true }).click();
  await me.pressAndConfirm('Queue: delist the token');
  await me.sees('It is queued in the timelock');
  await world.wait(HOUR);
  await me.page.goto('/admin?tab=timelock');
  for (const count of [3, 4]) {
    await me.press('Execute');
    await expect(me.page.getByRole('heading', { name: 'Done' })).toHaveCount(count);
  }
  for (const ledger of ['BlokzGame', 'BlokzDuel'] as const)
    expect(await sdk.getTokens(blokaz, ledger)).toContainEqual(
      expect.objectContaining({ symbol: 'USDm', isAllowed: false }),
    );

  await seize(world, 'BlokzGame', 2_000_000n);
  await me.press('Money');
  await me.sees('Short by 2 USDC');
  await site.stopServer();
  await me.page.reload();
  await me.sees('Blokaz’s server is not answering');
  await me.pressAndConfirm('Pause everything');
  await me.sees('Blokaz is paused');
  expect(
    await Promise.all([sdk.isPaused(blokaz, 'BlokzGame'), sdk.isPaused(blokaz, 'BlokzDuel')]),
  ).toEqual([true, true]);
});

test('the operator starts a weekly tournament, the home screen counts down, and it goes on while nobody comes', async ({
  world,
  site,
  visit,
  device,
}) => {
  await site.startServer();
  const operator = await visit(0, '/admin');
  await operator.press('Sign in');
  await operator.sees(/budget carries \d+ seats/);
  await operator.press('Start a weekly tournament');
  await operator.sees('It comes back each week');

  const me = await device();
  await me.page.goto('/');
  await me.board.play(1);
  await me.board.endGame();
  await me.press(/^A free tournament starts in (1d|23h)/);
  await me.press('Join for free');
  await expect.poll(async () => (await sdk.getTournament(world.blokaz, 1n))!.playerCount).toBe(1);

  for (const id of [2n, 3n, 4n]) {
    await world.wait(id === 2n ? 3 * 24 * HOUR : sdk.WEEK_SECONDS);
    await expect.poll(() => sdk.getTournament(world.blokaz, id)).not.toBeNull();
  }
  await me.page.goto('/today');
  await me.sees(/Free to enter. Starts in [45]d/);
});

test('where paid contests are off, nothing offers to take a fee or a stake, and a refund is claimed', async ({
  world,
  site,
  visit,
}) => {
  const { blokaz } = world;
  const [open, cancelled] = [await world.createTournament(), await world.createTournament()];
  await sdk.joinTournament(blokaz, world.wallet(1), { tournamentId: cancelled });
  await sdk.leaveTournament(blokaz, world.wallet(1), { tournamentId: cancelled });
  await site.startServer({ NO_PAID_CONTESTS: 'everywhere' });
  const me = await visit(1, '/claims');
  await me.page.goto(`/t/${open}`);
  await me.sees('not offered where you are');
  await expect(me.page.getByRole('button', { name: /^Join/ })).toBeHidden();
  for (const [path, label, button] of [
    ['/tournaments/new', 'Entry fee', 'Create tournament'],
    ['/duels/new', 'Stake', 'Create duel'],
  ]) {
    await me.page.goto(path!);
    await me.page.getByLabel(label!, { exact: true }).fill('2');
    await me.sees('not offered where you are');
    await me.page.getByLabel(label!, { exact: true }).fill('0');
    await expect(me.page.getByRole('button', { name: button })).toBeEnabled();
  }
  await me.page.goto('/claims');
  await me.press(/^Claim/);
  await expect.poll(() => world.usdcOf(world.accounts[1]!)).toBe(1_000_000_000n);
});
