import { generateName } from '@blokaz/look';
import { readFile } from 'node:fs/promises';
import { readTag } from '../packages/site/test/embed.ts';
import { DESKTOP, openInHost } from './support/host.ts';
import { expect, test } from './support/test.ts';

test('a Farcaster player is named with no prompt, and a guest chooses a name, follows and challenges them', async ({
  world,
  site,
  device,
}) => {
  await site.startServer();
  await world.recordGame(1, 6);
  const caster = await device(1, DESKTOP);
  const { app, board, log, press } = await openInHost(caster);
  const { score } = await board.play(2);
  await caster.page.reload();
  await expect.poll(async () => (await board.read()).score).toBe(score);
  await press('Profile');
  await expect(app.getByRole('heading', { name: '@caster1' })).toBeVisible();
  await expect(log).not.toContainText('confirm');

  const guest = await device(2);
  await guest.page.goto('/profile');
  await guest.press('Change name');
  await guest.page.getByLabel('Name', { exact: true }).fill('Caster1');
  await guest.press('Save name');
  await guest.sees('Someone has that name, or one that looks like it');
  await guest.page.getByLabel('Name', { exact: true }).fill(' Ọlá  Ade ');
  await guest.press('Save name');
  await expect(guest.page.getByRole('heading', { name: 'Ọlá Ade' })).toBeVisible();

  await guest.press('Friends');
  await guest.page.getByLabel('Find a player').fill(' @CAST');
  await guest.press('Follow');
  await guest.sees('Unfollow');
  await guest.press('@caster1');
  await guest.sees('Best ever');
  await expect(guest.page.getByText('0x')).toHaveCount(0);
  await guest.press('Show address');
  await guest.sees(world.accounts[1]!);
  const shared = await (await guest.page.request.get(guest.page.url())).text();
  expect(readTag(shared, 'og:title')).toBe('@caster1 · Blokaz');

  await guest.page.goto('/duels/new');
  await guest.page.getByLabel('Opponent', { exact: true }).fill('caster1');
  await guest.press('@caster1');
  await guest.press('Create duel');
  await guest.page.waitForURL('/d/1');
  await app.getByText('You are challenged to a fleet duel').click();
  await expect(app.getByRole('link', { name: 'Ọlá Ade' }).first()).toBeVisible();
  expect(guest.wallet.prompts).toEqual([]);
});

test('a wallet is asked to sign in once, MiniPay signs nothing, and a profile can be taken away and deleted', async ({
  world,
  site,
  visit,
  device,
}) => {
  await site.startServer();
  const me = await visit(2, '/settings');
  await me.page.goto('/profile');
  await me.press('Change name');
  await me.page.getByLabel('Name', { exact: true }).fill('Ada');
  await me.decline('Save name');
  await me.press('Save name');
  await expect(me.page.getByRole('heading', { name: 'Ada' })).toBeVisible();

  const mini = await device(3, { isMiniPay: true });
  await mini.page.goto(`/p/${world.accounts[2]}`);
  await mini.press('Follow');
  await mini.sees('Unfollow');
  await expect(mini.page.getByRole('button', { name: /Show address|Share/ })).toHaveCount(0);
  expect(mini.wallet.prompts).toEqual(['eth_sendTransaction']);

  await me.page.goto('/settings');
  const [file] = await Promise.all([
    me.page.waitForEvent('download'),
    me.press('Download my data'),
  ]);
  expect(JSON.parse(await readFile(await file.path(), 'utf8')).profile.name).toBe('Ada');
  await me.press('Delete my profile');
  await me.sees('where nobody can delete them');
  await me.press('Delete');
  await me.sees(generateName(world.accounts[2]!));
  expect(me.wallet.prompts).toEqual(Array(2).fill('eth_signTypedData_v4'));
});
