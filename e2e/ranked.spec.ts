import { playReplay, saltedDealSeed } from '@blokaz/engine';
import { getActiveGame, getCurrentEpoch, getGame, getLeaderboard, listGames } from '@blokaz/sdk';
import { longGame } from '../packages/engine/test/bots.ts';
import { test } from './support/served.ts';
import { expect, test as withNoServer } from './support/test.ts';

const board = async ({ blokaz }) => getLeaderboard(blokaz, await getCurrentEpoch(blokaz));

withNoServer(
  'with no server, a newcomer plays a ranked game, reloads in the middle, submits and finds the row',
  async ({ world, device }) => {
    await world.recordGame(2, 1);
    await world.mineEverySecond();
    const me = await device();
    await me.page.goto('/');
    await me.press('Ranked');
    await me.press('Connect wallet');
    await me.press('Player 1');
    await me.press('Start ranked game');
    const before = await me.board.play(4);
    await me.page.reload();
    expect(await me.board.dealt()).toEqual(before);

    const { score, isOver } = await me.board.play();
    expect(isOver).toBe(true);
    await me.press('Submit score');
    await me.sees('Score checked and recorded');
    await me.press('Leaderboard');

    const row = me.page.getByRole('list', { name: 'Top scores' }).getByRole('listitem').first();
    await expect(row).toHaveAttribute('aria-current', 'true');
    await expect(row).toContainText(score.toLocaleString('en'));
    expect((await board(world))[0]).toMatchObject({ player: world.accounts[1], score });
  },
);

test('a replay ends on the chain’s score after seeking both ways', async ({ world, device }) => {
  const { score } = await world.recordGame(2, 40);
  const me = await device();
  await me.page.goto('/leaderboard');
  await me.page.getByRole('list', { name: 'Top scores' }).getByRole('link').click();
  const seek = me.page.getByRole('slider');
  await seek.fill('30');
  const at30 = await me.board.read();
  await seek.fill('7');
  expect((await me.board.read()).score).toBeLessThan(at30.score);
  await seek.fill('30');
  expect(await me.board.read()).toEqual(at30);
  await me.press('Speed: 1×');
  await me.page.getByRole('button', { name: 'Play', exact: true }).click();
  await me.sees('Move 40 of 40');
  await expect(me.page.getByTestId('score')).toHaveText(score.toLocaleString('en'));
});

test('the page dies during each wallet prompt and at game over', async ({ world, visit }) => {
  const me = await visit(1, '/ranked', { paysOwnFees: true });
  me.wallet.answer = 'vanish';
  await me.press('Start ranked game');
  await expect.poll(() => getActiveGame(world.blokaz, me.wallet.address)).toBe(1n);
  await me.page.reload();
  const { score } = await me.board.play(5);
  await me.board.endGame();
  await me.page.reload();
  await me.press('Submit score');
  await expect.poll(() => board(world)).toMatchObject([{ score }]);
  await me.page.reload();
  await me.sees('Score checked and recorded');
  expect(me.wallet.prompts).toHaveLength(2);
});

test('the RPC fails at game over and comes back after a reload: one score lands', async ({
  world,
  visit,
}) => {
  const me = await visit(1, '/ranked');
  await me.press('Start ranked game');
  const { score } = await me.board.play(4);
  await me.page.route('**/rpc', (route) => route.abort());
  await me.board.endGame();
  await me.sees('The network is not answering');
  await me.page.reload();
  await me.sees('Submit score');
  expect((await me.board.read()).score).toBe(score);

  await me.page.unroute('**/rpc');
  await me.sees('Score checked and recorded');
  expect((await listGames(world.blokaz, { player: me.wallet.address })).items).toMatchObject([
    { score, status: 'submitted' },
  ]);
});

test('a slow wallet on another chain is switched, and the run is kept', async ({
  world,
  device,
}) => {
  const me = await device(1, { paysOwnFees: true });
  Object.assign(me.wallet, { chainId: 1, delayMs: 400 });
  await me.page.goto('/ranked');
  await me.connect();
  await me.press('Start ranked game');
  const { score } = await me.board.play(3);
  me.wallet.chainId = 8453;
  await me.board.endGame();
  await me.press('Submit score');
  await me.sees('Score checked and recorded');
  expect(await board(world)).toMatchObject([{ score }]);
  expect(
    me.wallet.prompts.filter((method) => method === 'wallet_switchEthereumChain'),
  ).toHaveLength(2);
});

test('a refusal, and having no CELO, each get a sentence', async ({ world, visit }) => {
  const me = await visit(1, '/ranked', { paysOwnFees: true });
  await world.client.setBalance({ address: me.wallet.address, value: 0n });
  await me.press('Start ranked game');
  await me.sees('You need a little CELO');
  expect(me.wallet.prompts).toEqual([]);

  await world.client.setBalance({ address: me.wallet.address, value: 10n ** 18n });
  await me.decline('Start ranked game');
  await me.press('Start ranked game');
  await me.board.play(2);
  await me.board.endGame();
  await world.client.setBalance({ address: me.wallet.address, value: 1n });
  await me.press('Submit score');
  await me.sees('not enough CELO');
  await me.sees('Submit again');
});

test('the longest game submits, from a saved run with a 256-bit seed', async ({ world, visit }) => {
  const me = await visit(1, '/ranked');
  await me.press('Start ranked game');
  await me.board.dealt();
  const [key, text] = await me.page.evaluate(() =>
    Object.entries(localStorage).find(([name]) => name.endsWith(':ranked'))!,
  );
  const run = JSON.parse(text);
  const deal = saltedDealSeed(run.seed, (await getGame(world.blokaz, 1n))!.salt);
  const moves = longGame(deal, 2999).moveHistory;
  const saved = JSON.stringify({
    ...run,
    moves: moves.map(({ pieceIndex, row, col }) => `${pieceIndex}${row}${col}`).join(''),
  });
  await me.page.evaluate(([name, value]) => localStorage.setItem(name!, value!), [key, saved]);
  await me.page.reload();

  const { score } = await me.board.play(1);
  expect(score).toBeGreaterThanOrEqual(playReplay({ rulesVersion: 1, deal, moves }).score);
  await me.sees('Score checked and recorded');
  expect(await board(world)).toMatchObject([{ score }]);
});
