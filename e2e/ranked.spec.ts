import { playReplay, saltedDealSeed } from '@blokaz/engine';
import { getCurrentEpoch, getLeaderboard, getReplay, startGame } from '@blokaz/sdk';
import { longGame } from '../packages/engine/test/bots.ts';
import { fillBoard } from '../packages/sdk/test/classic.ts';
import { crowdOf } from '../packages/sdk/test/crowd.ts';
import { filled } from './support/practice.ts';
import { test } from './support/served.ts';
import { expect, test as withNoServer } from './support/test.ts';

const board = async ({ blokaz }) => getLeaderboard(blokaz, await getCurrentEpoch(blokaz));

withNoServer(
  'with no server, a newcomer plays a ranked game, reloads in the middle, submits and finds the row',
  async ({ world, device }) => {
    await world.recordGame(2, 1);
    await world.mineEverySecond();
    const me = await device();
    await me.page.goto('/leaderboard');
    await me.press('Play ranked');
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
  const { gameId, score } = await world.recordGame(2, 40);
  const { replay } = (await getReplay(world.blokaz, gameId))!;
  const me = await device();
  await me.page.goto('/leaderboard');
  await me.page.getByRole('list', { name: 'Top scores' }).getByRole('link').click();
  const seek = me.page.getByRole('slider');
  for (const count of [30, 7, 30]) {
    await seek.fill(String(count));
    const then = playReplay({ ...replay, moves: replay.moves.slice(0, count) });
    await expect(me.board.voice).toContainText(`Score ${then.score}.`);
    await expect.poll(async () => filled((await me.board.read()).grid)).toEqual(filled(then.grid));
  }
  await me.press('Speed: 1×');
  await me.page.getByRole('button', { name: 'Play', exact: true }).click();
  await me.sees('Move 40 of 40');
  await expect(me.page.getByTestId('score')).toHaveText(score.toLocaleString('en'));
});

test('offline, Play again deals at once, and the best goes to a crowded board from another screen', async ({
  world,
  device,
}) => {
  await fillBoard(world, crowdOf(54), 30);
  const me = await device();
  await me.page.goto('/ranked');
  await me.press('Start ranked game');
  await me.board.play(1);
  await me.board.endGame();
  await me.sees('Score checked and recorded');
  await me.press('Leaderboard');
  await me.press('Play ranked');

  await me.page.context().setOffline(true);
  const scores = [];
  for (const moves of [6, 1]) {
    await me.press('Play again');
    scores.push((await me.board.play(moves)).score);
    await me.board.endGame();
    await me.sees(moves === 6 ? 'You seem to be offline' : 'so it is not recorded');
  }
  await me.press('Leaderboard');
  await me.page.context().setOffline(false);
  await me.sees(`Your best: ${scores[0]}`);
  const own = me.page.locator('[aria-label="Top scores"] [aria-current]');
  await expect(own.getByText(String(scores[0]), { exact: true })).toBeInViewport();
  await me.sees('Checked by the server');
  await own.getByRole('link').click();
  await me.sees(`Checked by the server: ${scores[0]}`);
  await me.press('Put it on the chain');
  await me.press('Back');
  await expect(own).toContainText('Checked on Celo');

  await me.page.goto('/settings');
  await me.page.getByLabel('Rank my Classic games').uncheck();
  await me.page.goto('/');
  await me.press('Play again');
  await me.board.play(1);
  await me.board.endGame();
  await me.sees('Ranked games are public');
});

withNoServer(
  'the page dies during each wallet prompt and at game over',
  async ({ world, visit }) => {
    const me = await visit(1, '/ranked');
    me.wallet.answer = 'vanish';
    const before = await world.client.request({ method: 'eth_blockNumber' } as never);
    await me.press('Start ranked game');
    await expect
      .poll(() => world.client.request({ method: 'eth_blockNumber' } as never))
      .not.toBe(before);
    await me.page.reload();
    const { score } = await me.board.play(5);
    await me.board.endGame();
    await me.page.reload();
    await me.press('Submit score');
    await expect.poll(() => board(world)).toMatchObject([{ score }]);
    await me.page.reload();
    await me.sees('Score checked and recorded');
    expect(me.wallet.prompts).toHaveLength(2);
  },
);

withNoServer(
  'a slow wallet on another chain is switched, and the run is kept',
  async ({ world, device }) => {
    const me = await device(1);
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
  },
);

withNoServer('a refusal, and having no CELO, each get a sentence', async ({ world, visit }) => {
  const me = await visit(1, '/ranked');
  await me.decline('Start ranked game');
  await me.press('Start ranked game');
  await me.board.play(2);
  await me.board.endGame();
  await world.client.setBalance({ address: me.wallet.address, value: 1n });
  await me.press('Submit score');
  await me.sees('not enough CELO');
});

test('the longest game, begun by `startGame` under the release, is finished and submitted', async ({
  world,
  visit,
}) => {
  const me = await visit(1, '/ranked');
  const seed = world.nextSeed();
  const { gameId, salt } = await startGame(world.blokaz, world.wallet(1), { seed });
  const deal = saltedDealSeed(seed, salt);
  const moves = longGame(deal, 2999).moveHistory;
  const run = {
    version: 1,
    rulesVersion: 1,
    id: 'saved',
    status: 'playing',
    seed,
    gameId: String(gameId),
    deal: `0x${deal.toString(16)}`,
    moveLimit: 3000,
    moves: moves.map(({ pieceIndex, row, col }) => `${pieceIndex}${row}${col}`).join(''),
  };
  await me.page.evaluate(
    ([name, text]) => localStorage.setItem(name!, text!),
    [
      `blokaz:run:31337:${world.addresses.BlokzGame.toLowerCase()}:${me.wallet.address}:ranked`,
      JSON.stringify(run),
    ],
  );
  await me.page.goto('/');
  await me.press(/^Your ranked game is still open/);
  await me.sees('Ranked game');

  const { score } = await me.board.play(1);
  expect(score).toBeGreaterThanOrEqual(playReplay({ rulesVersion: 1, deal, moves }).score);
  await me.press('Submit score');
  await me.sees('Score checked and recorded');
  expect(await board(world)).toMatchObject([{ score }]);
  await me.press('Start ranked game');
  await me.sees('This week');
});
