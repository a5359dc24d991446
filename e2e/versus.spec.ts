import AxeBuilder from '@axe-core/playwright';
import { DeterministicRNG, planTurn } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { ratings } from '../apps/server/src/db/schema/versus.ts';
import { planTray } from '../packages/engine/test/bots.ts';
import { test } from './support/served.ts';
import { expect, linkIn, test as withNoServer, type Player } from './support/test.ts';

const rng = new DeterministicRNG(1n);
const SKILLS = { well: { width: 250, slips: 0 }, badly: { width: 1, slips: 1 } };

/** Plays these turns of the match on screen, counted from 1. */
async function playTurns({ page, board }: Player, from: number, to: number) {
  for (let turn = from; turn <= to; turn++) {
    await expect(page.getByText(`Turn ${turn} of 15`)).toBeVisible();
    await expect(board.voice).toContainText(/Tray\. 1: .* 2: .* 3: /);
    const { grid, tray } = await board.read();
    for (const move of planTray(grid, tray, 100)) await board.drag(move, tray[move.pieceIndex]!);
  }
}

const idOf = ({ page }: Player) => new URL(page.url()).pathname.split('/')[2]!;

/** Plays the rest of the match on screen through the API, as a second device would, but for its last turn. */
async function skipAhead(player: Player, blokaz: sdk.Blokaz, pieces = 3) {
  const saved = await player.page.evaluate(() => JSON.parse(localStorage['blokaz:sessions']).all);
  const { token } = Object.values(saved).at(-1) as sdk.Session;
  const chooseMoves = (game) =>
    game.dealCount < 15 ? planTurn(game, SKILLS.well, rng).slice(0, pieces) : Promise.reject();
  await sdk.playMatch(blokaz, { token, id: idOf(player), chooseMoves }).catch(() => undefined);
  await player.page.reload();
  await playTurns(player, 15, 15);
}

async function expectAccessible({ page }: Player) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]!.html}`)).toEqual([]);
}

test('a guest races a recorded game through a reload and a restart, is promoted, reviews it and shares it', async ({
  world,
  site,
  device,
}) => {
  const blokaz = { ...world.blokaz, server: { url: site.url } };
  const { token } = await sdk.signIn(blokaz, world.wallet(2));
  await sdk.playMatch(blokaz, {
    token,
    chooseMoves: (game) => planTurn(game, SKILLS.badly, rng).slice(0, 2),
  });

  const me = await device();
  await me.page.goto('/');
  await me.press('Versus');
  await me.sees('Provisional: 0 of 5');
  await me.press('Quick match');
  await me.sees('Recorded game');
  await playTurns(me, 1, 2);
  await expect(me.page.getByTestId('their-score')).not.toHaveText('Their score: 0');
  await me.sees('Turn 3 of 15');
  await expectAccessible(me);
  const before = await me.board.play(1);
  await me.page.reload();
  expect(await me.board.dealt()).toEqual(before);

  await site.stopServer();
  for (const move of planTray(before.grid, before.tray, 100))
    await me.board.drag(move, before.tray[move.pieceIndex]!);
  await me.sees('No answer. Trying again');
  await site.startServer();
  await me.sees('Turn 4 of 15');

  const { address: player } = await me.page.evaluate(
    () => JSON.parse(localStorage['blokaz:guests']).all[0],
  );
  const nearly = {
    player,
    rating: 1295,
    deviation: 90,
    volatility: 0.06,
    count: 9,
    won: 5,
    lost: 4,
  };
  await site.server().db.insert(ratings).values(nearly);
  await skipAhead(me, blokaz);
  await me.sees('Promoted to Amber!');
  await me.sees(/^Turn \d+ decided it/);
  await expectAccessible(me);
  const link = linkIn(await me.pressToCopy('Share'));
  expect(await (await fetch(link)).text()).toMatch(
    /og:description" content="Won [\d,]+ to [\d,]+ against/,
  );
  expect((await fetch(`${link}/card.png`)).headers.get('content-type')).toBe('image/png');
  await me.press('Review');
  await me.press('See all 15 turns');
  await me.sees('Turn 1 of 15');
  await me.page.goBack();
  await me.page.goBack();

  await me.press('Next match');
  await me.sees('Program');
  await me.board.play(1);
  await me.pressAndConfirm('Leave');
  await me.sees('You left, and lost');
  await me.press('Versus');
  await me.sees('Latest matches');
  await expect(me.page.getByRole('list', { name: 'Ratings' }).getByRole('listitem')).toHaveCount(2);
  await expectAccessible(me);
  await me.press('Profile');
  await me.sees('Losses');
  await me.page.goto('/today');
  await expect(me.page.getByRole('progressbar', { name: 'Contender' })).toHaveAttribute(
    'aria-valuenow',
    '6',
  );
  await expect(me.page.getByRole('progressbar', { name: 'Regular' })).toHaveAttribute(
    'aria-valuenow',
    '1',
  );
  expect(me.wallet.prompts).toEqual([]);
});

test('a friend beats a challenge, its sender is told, and a rematch comes back', async ({
  world,
  site,
  device,
}) => {
  const blokaz = { ...world.blokaz, server: { url: site.url } };
  const [host, friend] = [await device(1), await device(2)];
  await host.page.goto('/versus');
  await host.press('Challenge a friend');
  const link = linkIn(await host.pressToCopy('Send the link'));
  await host.press('Play now');
  await host.sees('Set the score to beat');
  await skipAhead(host, blokaz, 0);
  await host.sees('Your score is set');

  await friend.page.goto(`${link}.`);
  await friend.sees('challenges you');
  await friend.press('Accept');
  await friend.press('Play now');
  await friend.sees('Recorded game · Unrated');
  await skipAhead(friend, blokaz);
  await friend.sees('You won!');

  await host.page.goto('/');
  await host.press('A friend has beaten your challenge');
  await host.sees('You lost');
  await host.press('Rematch');
  await host.sees('It waits for them');
  await friend.press('Versus');
  await friend.sees('1 – 0');
  await friend.press(/Challenges you$/);
  await friend.sees('Accept');
});

test('a wallet plays with no prompt, and its rating is its own once it signs in', async ({
  visit,
  site,
}) => {
  const me = await visit(1, '/settings');
  await me.press('Versus');
  await me.press('Quick match');
  await me.board.play(1);
  await me.pressAndConfirm('Leave');
  await me.sees('Provisional: 1 of 5');
  expect(me.wallet.prompts).toEqual([]);
  await me.press('Versus');
  await me.press('Sign in');
  await expect(me.page.getByRole('list', { name: 'Ratings' })).toContainText('You');
  await me.sees('Provisional: 1 of 5');
  expect(await site.server().db.select().from(ratings)).toMatchObject([
    { player: me.wallet.address, lost: 1 },
  ]);
});

test('a beaten “Try this deal” tells its sender', async ({ device }) => {
  const [sender, friend] = [await device(1), await device(2)];
  await sender.page.goto('/');
  await sender.board.play(1);
  await sender.board.endGame();
  const noted = sender.page.waitForResponse('**/deals');
  const shared = await sender.pressToCopy('Share');
  await noted;
  await friend.page.goto(linkIn(shared));
  await friend.press('Try this deal');
  await friend.sees('more to beat it');
  await friend.board.play(3);
  await friend.board.endGame();
  await friend.sees('Its sender has been told');
  await sender.page.reload();
  await sender.press('Someone has beaten your shared score');
  await sender.sees(/^Beat your shared/);
});

withNoServer(
  'with no server, a program on the device plays, and waits for a player who has gone',
  async ({ device }) => {
    const me = await device();
    await me.page.clock.install();
    await me.page.goto('/versus');
    await me.sees('This site has no server');
    await me.press('Play a program');
    await playTurns(me, 1, 1);
    await me.sees('Turn 2 of 15');
    await me.page.clock.fastForward(120_000);
    await me.sees('The clock is stopped');
    await me.page.reload();
    await me.press('Continue');
    await playTurns(me, 3, 15);
    await me.sees(/^You (won!|lost)|A draw/);
    await expect(me.page.getByTestId('change')).toHaveCount(0);
    await me.press('Rematch');
    await me.sees('Turn 1 of 15');
  },
);
