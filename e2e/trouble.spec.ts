// Journeys in which a reply is lost, a second device joins in, or the chain moves on unseen.
import { DeterministicRNG, randomFleet } from '@blokaz/engine';
import { generateName } from '@blokaz/look';
import * as sdk from '@blokaz/sdk';
import { writeContract } from 'viem/actions';
import { HOUR } from '../packages/sdk/test/world.ts';
import { troubleRpc } from './support/rpc.ts';
import { expect, test } from './support/test.ts';

const USDC = 1_000_000n;
const fleet = randomFleet(new DeterministicRNG(1n));

async function challenge(world, from: number, terms = {}) {
  const hidden = { fleet, secret: world.nextSeed() };
  const { duelId } = await sdk.createDuel(world.blokaz, world.wallet(from), {
    ...hidden,
    token: world.addresses.USDC,
    stake: 3n * USDC,
    moveSeconds: HOUR,
    ...terms,
  });
  return { ...hidden, duelId };
}

test('a sponsor is cut off as the wallet sends, reloads, and has paid once', async ({
  world,
  visit,
}) => {
  const me = await visit(1, `/t/${await world.createTournament()}`);
  let isCut = true;
  await troubleRpc(me.page, world, () => isCut && me.wallet.prompts.length === 2 && 503);
  await me.page.getByText('Add to the prize pool').click();
  await me.page.getByLabel('Amount in USDC').fill('20');
  await me.press('Add 20 USDC');
  await expect(me.page.getByText('The network is not answering')).toHaveCount(1);
  await expect(me.page.getByRole('button', { name: 'Add 20 USDC' })).toBeDisabled();
  await expect(me.page.getByLabel('Amount in USDC')).toBeDisabled();

  await me.page.reload();
  await me.sees('That did not load');
  isCut = false;
  await me.sees(/Added to the prize pool|Add 20 USDC: done/);
  await expect(me.page.getByText('The network is not answering')).toHaveCount(0);
  expect(await world.usdcOf(me.wallet.address)).toBe(980n * USDC);
});

test('a duel is created and played through a wallet that never answers', async ({
  world,
  visit,
}) => {
  const me = await visit(1, '/duels/new?stake=1');
  await me.sees('Save your recovery code first');
  await me.page.getByLabel('Let anyone take this stake').check();
  Object.assign(me.wallet, { answer: 'hold', batching: 'works' });
  await me.press('Stake 1 USDC and create');
  await me.sees('Confirm in your wallet');
  await expect(me.page.getByLabel('Stake', { exact: true })).toBeDisabled();
  await me.page.reload();
  await me.sees('Still waiting for your wallet');
  await me.press('Stake 1 USDC and create');
  await me.sees('this happens twice');
  await me.press('Not now');
  await me.press('stop waiting');
  await me.sees('Cancel the request in your wallet first');
  await me.press('Not now');
  me.wallet.release();
  await me.sees('Anyone can join');
  expect(await world.usdcOf(me.wallet.address)).toBe(999n * USDC);

  me.wallet.answer = 'vanish';
  const theirs = { fleet, secret: world.nextSeed() };
  await sdk.joinDuel(world.blokaz, world.wallet(2), { ...theirs, duelId: 1n });
  for (const [turn, cell] of ['A1', 'B2'].entries()) {
    await me.page.locator(`[aria-label="${cell}"][aria-disabled=false]`).click();
    await me.sees('Their turn');
    const duel = (await sdk.getDuel(world.blokaz, 1n))!;
    await sdk.fireShot(world.blokaz, world.wallet(2), { ...theirs, duel, cell: turn });
  }
  await me.sees('Your turn');
});

test('no score is lost to Play again, on its own device or another', async ({ world, visit }) => {
  const phone = await visit(1, '/ranked');
  await phone.press('Start ranked game');
  const { score } = await phone.board.play(9);
  await phone.board.endGame();
  await phone.sees('counts only once you submit it');
  await phone.press('Play again');
  await phone.board.play(1);
  await phone.board.endGame();
  await phone.sees('so it is not recorded');
  await phone.press('Play again');

  const desktop = await visit(1, '/ranked');
  await desktop.press('Start ranked game');
  await desktop.board.play(1);

  // Some deals clear no line in nine moves, and the first lesson must not then hide the way to the score.
  await phone.page.evaluate(() => {
    const saved = JSON.parse(localStorage['blokaz:settings']);
    localStorage['blokaz:settings'] = JSON.stringify({ ...saved, hasLearned: false });
  });
  await phone.page.reload();
  await phone.press('Submit your best score');
  await phone.decline('Submit score');
  await phone.press('Submit score');
  await phone.sees('Rank 1');
  await expect(phone.page.getByText('You declined')).toHaveCount(0);
  expect(await sdk.getGame(world.blokaz, 3n)).toMatchObject({ score });
});

test('each contest shows its own money, and the claims page adds it all up', async ({
  world,
  visit,
}) => {
  const player = world.accounts[1]!;
  const won = await world.createTournament({ name: 'Won Cup' });
  const lost = await world.createTournament({ name: 'Lost Cup' });
  const empty = await world.createTournament({ name: 'Empty Cup' });
  for (const tournamentId of [won, lost, empty]) {
    for (const entrant of [1, 2])
      await sdk.joinTournament(world.blokaz, world.wallet(entrant), { tournamentId });
  }
  await world.recordGame(1, 3, won);
  await world.recordGame(2, 3, lost);
  await challenge(world, 1, { stake: 50n * USDC });
  await world.wait(8 * 24 * HOUR);

  const me = await visit(1, `/t/${lost}`);
  await me.sees('Finalize the results');
  await expect(me.page.getByRole('button', { name: /^Claim/ })).toHaveCount(0);
  await expect(me.page.getByRole('list', { name: 'Prizes' })).toHaveCount(0);
  await me.page.goto(`/t/${empty}`);
  await me.sees('everyone gets their money back');
  await me.sees('Claim 10 USDC');

  await me.page.goto('/claims');
  const sources = me.page.getByRole('list', { name: 'What it is for' }).getByRole('listitem');
  await expect(sources).toHaveText(['Empty Cup10 USDC', 'Won Cup18 USDC']);
  await me.press('Claim 28 USDC');
  await expect(sources).toHaveCount(0);
  await me.press(/^Duel 1/);
  await me.press('Take back your stake');
  await me.sees('Your stake of 50 USDC has been paid');
  expect(await world.usdcOf(player)).toBe(998n * USDC);
  await me.page.goto(`/t/${won}`);
  await me.sees('Your prize of 18 USDC has been paid');
});

test('a challenge is announced and not doubled, and a lost race to join is explained', async ({
  world,
  visit,
}) => {
  const me = await visit(1, `/duels/new?opponent=${world.accounts[2]}&stake=3`);
  await challenge(world, 2, { opponent: me.wallet.address });
  await me.press('Stake 3 USDC and create');
  await me.sees('You two have a challenge open already');
  expect(me.wallet.prompts).toEqual([]);
  await me.press('You are challenged to a fleet duel');
  await me.sees('challenges you');

  const { duelId } = await challenge(world, 3);
  await me.page.goto(`/d/${duelId}`);
  await me.sees('challenges you');
  await sdk.joinDuel(world.blokaz, world.wallet(4), { duelId, fleet, secret: world.nextSeed() });
  await me.sees('Someone else joined first');
});

test('a pause is said before any press, and a late MiniPay is known and shown no address', async ({
  world,
  device,
}) => {
  await writeContract(world.wallet(0), {
    address: world.addresses.BlokzGame,
    abi: sdk.gameAbi,
    functionName: 'pause',
  });
  const me = await device(1, { isMiniPay: 'late' });
  await me.page.goto('/ranked');
  await me.sees('Blokaz is paused');
  await expect(me.page.getByRole('button', { name: 'Start ranked game' })).toHaveCount(0);
  await me.page.goto(`/duels/new?opponent=${world.accounts[2]}`);
  await me.sees(generateName(world.accounts[2]!));
  await expect(me.page.getByLabel('Opponent', { exact: true })).toHaveCount(0);
  await expect(me.page.getByText('0x')).toHaveCount(0);
});

test('the leaderboard keeps its week through a replay', async ({ world, device }) => {
  await world.recordGame(2, 3);
  await world.wait(7 * 24 * HOUR);
  const me = await device();
  await me.page.goto('/leaderboard');
  await me.press('Earlier week');
  await me.page.getByRole('list', { name: 'Top scores' }).getByRole('link').click();
  await me.sees('Checked');
  await me.press('Back');
  await me.sees('Last week');
});
