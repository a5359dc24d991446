import { expect, test } from './support/test.ts';
import { translate } from './support/translate.ts';

test('translated, a button names the stake that it takes, and again once the original is back', async ({
  visit,
}) => {
  const me = await visit(1, '/duels/new');
  const stake = me.page.getByRole('textbox', { name: /^stake/i });
  const button = me.page.getByRole('button', { name: /and create$/i });
  await stake.fill('1');
  const showOriginal = await translate(me.page);
  await expect(button).toHaveText('STAKE 1 USDC AND CREATE');
  await stake.fill('50');
  await expect(button).toHaveText('STAKE 50 USDC AND CREATE');
  await showOriginal();
  await stake.fill('7');
  await expect(button).toHaveText('Stake 7 USDC and create');
});

test('translated, a tournament is joined and a game started', async ({ world, visit }) => {
  const me = await visit(1, `/t/${await world.createTournament()}`);
  await me.sees('Join for 10 USDC');
  await translate(me.page);
  await me.press('JOIN FOR 10 USDC');
  await me.sees(/YOU ARE IN/);
  await me.press('LEADERBOARD');
  await me.press('PLAY RANKED');
  await me.press('START RANKED GAME');
  await expect(me.board.voice).toContainText('TRAY. ');
});

test('translated, a text of many parts stays true as each part changes', async ({ device }) => {
  const me = await device();
  await me.page.goto('/duels/computer');
  await me.press('Start the duel');
  await translate(me.page);
  const tally = me.page.getByText(/of 10 found/i).first();
  await expect(tally).toHaveText('0 OF 10 FOUND');
  let hits = 0;
  for (const cell of ['A1', 'C3', 'E5', 'G7']) {
    await me.page.getByRole('button', { name: cell, exact: true }).click();
    const shot = me.page.getByRole('button', { name: new RegExp(`^${cell}, `) });
    const isHit = (await shot.getAttribute('aria-label'))!.endsWith('hit');
    hits += Number(isHit);
    await expect(tally).toHaveText(`${hits} OF 10 FOUND · ${cell}: ${isHit ? 'HIT' : 'MISS'}`);
  }
});
