// Blocks come each second, and the chain's clock is put forward over the waits.
import * as sdk from '@blokaz/sdk';
import { verify } from '../apps/cli/src/verify.ts';
import type { World } from '../packages/sdk/test/world.ts';
import { expect, linkIn, test, type Player } from './support/test.ts';

/** Puts the chain at a round's deal. A page that comes into view sets its clock again. */
async function goToRound(world: World, round: number, ...players: Player[]) {
  const { dealAt } = sdk.roundTimesOf((await sdk.getArena(world.blokaz, 1n))!, round);
  if ((await sdk.getChainTime(world.blokaz)) < dealAt - 2) {
    await world.client.setNextBlockTimestamp({ timestamp: BigInt(dealAt) });
    await world.client.mine({ blocks: 1 });
  }
  for (const { page } of players)
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

async function playTurn(player: Player, round: number) {
  await player.sees(`Round ${round + 1}/`);
  const { score } = await player.board.play(3);
  await player.sees('Your turn is safe');
  return score;
}

test('two guests play together, through a reload and a wrong clock, while a third watches', async ({
  world,
  site,
  device,
}) => {
  await site.startServer();
  await world.mineEverySecond();
  const host = await device(1);
  const friend = await device(2);
  const watcher = await device(3);
  await friend.page.clock.setSystemTime(Date.now() + 3_600_000);
  await host.page.goto('/tournaments/new');
  await host.page.getByLabel('Entry fee').fill('0');
  for (const name of ['Later', 'Together'])
    await host.page.getByLabel(name, { exact: true }).check();
  await host.press('Create tournament');
  await host.press('Join for free');
  await host.press('Go to the waiting room');
  await host.sees('You are in');
  const invitation = await host.pressToCopy('Invite a friend');
  await host.sees('Link copied');
  await friend.page.goto(linkIn(invitation));
  await friend.press('Join for free');
  await friend.press('Go to the waiting room');
  await host.sees('2 of 16 seats taken');

  await goToRound(world, 0, host, friend);
  const trays = await Promise.all(
    [host, friend].map(async ({ board }) => (await board.dealt()).tray),
  );
  expect(trays[0]).toEqual(trays[1]);
  const [first] = await Promise.all([playTurn(host, 0), friend.board.play(1)]);
  await friend.page.reload();
  await expect.poll(async () => (await friend.board.read()).tray.filter(Boolean).length).toBe(2);
  // Its time runs out, and its one move is sealed.
  await friend.sees('Your turn is safe');
  await expect(host.page.getByTestId('place')).toHaveText('Place: 1 of 2');
  await friend.page.goto('/robots.txt');

  await goToRound(world, 2, host);
  const score = await playTurn(host, 2);
  await watcher.page.goto('/t/1/play');
  await expect(watcher.page.getByRole('list', { name: 'Leaders' })).toContainText(`#1 · ${first}`);
  await watcher.sees('Watching');

  await goToRound(world, 20, host);
  await host.sees('You came first!');
  await host.sees('They have not been checked on Celo');
  await host.press('Compare');
  await host.sees('Round 3/20');
  await expect(host.page.getByRole('main')).toContainText(String(score));

  const blokaz = { ...world.blokaz, server: { url: site.url } };
  await sdk.finalizeTournament(blokaz, world.wallet(4), { tournamentId: 1n });
  const [winner] = await sdk.getStandings(blokaz, 1n);
  const source = { rpc: world.url, contract: world.addresses.BlokzGame };
  expect(await verify(`${site.url}/g/${winner!.gameId}`, source)).toMatchObject({
    valid: true,
    score,
    moves: 6,
  });
});

test('when the server dies, a seat’s key seals its own turns, one that has run dry is told of its loss, and the winner settles', async ({
  world,
  site,
  visit,
}) => {
  await site.startServer();
  const organiser = await visit(1, '/tournaments/new');
  await organiser.page.getByLabel('Later').check();
  for (const name of ['Together', 'Anyone'])
    await organiser.page.getByLabel(name, { exact: true }).check();
  await organiser.page.getByText('Rounds', { exact: true }).first().click();
  await organiser.page.getByLabel('Rounds', { exact: true }).fill('10');
  await organiser.press('Create tournament');
  const other = await visit(2, '/t/1');
  for (const player of [organiser, other]) {
    await player.press('Join for 1.01 USDC');
    await player.press('Go to the waiting room');
  }
  const [{ key }] = await sdk.getPlayKeys(world.blokaz, other.wallet.address);
  await world.client.setBalance({ address: key, value: 0n });
  await other.page.reload();
  await other.sees('Do not rely on Blokaz’s server');

  await site.stopServer();
  await world.mineEverySecond();
  await goToRound(world, 0, organiser, other);
  const [score] = await Promise.all([playTurn(organiser, 0), other.board.play(3)]);
  await other.sees('Saving your turn');
  await goToRound(world, 1, other);
  await other.sees('Your last turn was not saved');
  await expect(other.board.voice).toContainText('Score 0.');

  // Past the end, and past the minute that a key leaves to the server.
  await goToRound(world, 14, organiser);
  await organiser.press('Prizes');
  // Its key verifies the beacon and opens its seat, unasked.
  await expect(organiser.page.getByText('Claim 1.80 USDC')).toBeVisible({ timeout: 100_000 });
  await organiser.press('Claim 1.80 USDC');
  await organiser.sees('has been paid out');
  expect((await sdk.getStandings(world.blokaz, 1n)).map((row) => row.score)).toEqual([score, 0]);
});

test('a newcomer is seated in a sample Arena beside three programs', async ({
  world,
  site,
  device,
}) => {
  await site.startServer();
  const me = await device();
  await me.page.goto('/tournaments');
  await me.press('Try one against three programs');
  await me.press('Join for free');
  await me.sees('4 of 8 seats taken');
  await expect(me.page.getByRole('list', { name: 'Players' }).getByText('Program')).toHaveCount(3);
  await world.mineEverySecond();
  await goToRound(world, 0, me);
  await playTurn(me, 0);
  await expect(me.page.getByRole('list', { name: 'Leaders' })).toContainText('Bot', {
    timeout: 25_000,
  });
});
