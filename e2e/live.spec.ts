import * as sdk from '@blokaz/sdk';
import { getBalance } from 'viem/actions';
import { HOUR } from '../packages/sdk/test/world.ts';
import { test as base } from './support/served.ts';
import { expect, test as withNoServer, type Player } from './support/test.ts';

const isSend = (route) => route.request().postData()!.includes('eth_sendRawTransaction');
const keyOf = async (world, player: Player) =>
  (await sdk.getPlayKeys(world.blokaz, player.wallet.address))[0]!.key;
const banked = async (world) => (await sdk.getGame(world.blokaz, 1n))!;

/** A player at the first trio of a Live game of 12 moves. */
const test = base.extend<{ me: Player; paysOwnFees: boolean }>({
  paysOwnFees: [false, { option: true }],
  async me({ world, visit, paysOwnFees }, use) {
    const id = await world.createTournament({ format: 'live', moveLimit: 12 });
    const me = await visit(1, `/t/${id}`, { paysOwnFees });
    await me.press(paysOwnFees ? 'Join for 10 USDC' : 'Join for 10.01 USDC');
    await me.press('Play now');
    await me.press(/^Start attempt 1/);
    await me.board.dealt();
    await use(me);
  },
});

async function finish(world, me: Player) {
  const { score } = await me.board.play(12);
  await me.sees('Score checked and recorded');
  expect(await banked(world)).toMatchObject({ score, moveCount: 12, status: 'submitted' });
}

withNoServer(
  'with no server, two players finish a paid Live tournament with no wallet request between joining and claiming',
  async ({ world, visit, device }) => {
    const id = await world.createTournament({ format: 'live', moveLimit: 9, attempts: 1 });
    await world.mineEverySecond();
    const players = [await visit(1, `/t/${id}`), await visit(2, `/t/${id}`)];
    const scores = await Promise.all(
      players.map(async (player) => {
        player.wallet.batching = 'works';
        await player.sees(/sets aside [\d.]+ CELO/);
        await player.press('Join for 10 USDC');
        await player.press('Play now');
        await player.press(/^Start attempt 1/);
        const { score } = await player.board.play(9);
        await player.sees('Score checked and recorded');
        const key = await keyOf(world, player);
        await expect
          .poll(() => getBalance(world.client, { address: key }))
          .toBeLessThan(10n ** 14n / 2n);
        expect(player.wallet.prompts).toEqual(['wallet_sendCalls']);
        return score;
      }),
    );
    await world.wait(2 * HOUR);

    const prizes = scores[0] === scores[1] ? [9, 9] : scores[0]! > scores[1]! ? [12, 6] : [6, 12];
    for (const [index, player] of players.entries()) {
      await player.press('Standings');
      await player.press(`Claim ${prizes[index]} USDC`);
      await expect
        .poll(() => world.usdcOf(player.wallet.address))
        .toBe(BigInt(990 + prizes[index]!) * 1_000_000n);
    }
    const stranger = await device(3);
    await stranger.page.goto('/g/1');
    await stranger.sees('Move 9 of 9');
  },
);

test('the page dies mid-trio, and again as a turn goes out, while a stranger watches', async ({
  world,
  me,
  device,
}) => {
  const stranger = await device(3);
  await stranger.page.goto('/t/1');
  await stranger.press(/^Watch .* live$/);
  const midTrio = await me.board.play(4);
  await me.page.reload();
  expect(await me.board.dealt()).toEqual(midTrio);
  await stranger.sees('Move 3 of 3');

  await me.page.route('**/rpc', (route) => (isSend(route) ? undefined : route.continue()));
  await me.board.play(2);
  await me.page.goto('/robots.txt');
  await me.page.unroute('**/rpc');
  await me.page.goto('/t/1/play');
  await finish(world, me);
  await stranger.sees('Move 12 of 12');
});

test('a dropped turn is sent again, and a doubled one counts once', async ({ world, me }) => {
  let sends = 0;
  await me.page.route('**/rpc', async (route) => {
    if (!isSend(route)) return route.continue();
    if (++sends === 1)
      return route.fulfill({
        json: {
          jsonrpc: '2.0',
          id: route.request().postDataJSON().id,
          result: `0x${'1'.repeat(64)}`,
        },
      });
    if (sends === 3) await route.fetch();
    return route.continue();
  });
  await finish(world, me);
  expect(sends).toBeGreaterThanOrEqual(5);
});

test('an RPC outage is said, and play goes on after it', async ({ world, me }) => {
  await me.page.route('**/rpc', (route) => route.abort());
  await me.board.play(3);
  await me.sees('Your moves are saved, and we keep trying');
  await me.page.unroute('**/rpc');
  await finish(world, me);
});

test('when the chain loses the block of a turn, play goes on from the contract’s state', async ({
  world,
  me,
}) => {
  const before = await world.client.snapshot();
  await me.board.play(4);
  await world.client.revert({ id: before });
  // The lost turn is sent again, lands in another block, and so deals another trio.
  await world.wait(5);
  await me.sees('The network changed its last block');
  await expect.poll(async () => (await me.board.read()).score).toBe((await banked(world)).score);
  await finish(world, me);
});

test.describe(() => {
  test.use({ paysOwnFees: true });
  test('a key that runs low is topped up, a new device authorises its own, and Settings revokes', async ({
    world,
    me,
    visit,
  }) => {
    await world.client.setBalance({ address: await keyOf(world, me), value: 1n });
    await me.board.play(3);
    await me.press('Top up play key');
    const { score } = await me.board.dealt();
    await me.page.goto('/settings');
    await me.sees('Test Cup');
    await me.press('Revoke');
    await me.sees('Revoked');

    const phone = await visit(1, '/t/1', { paysOwnFees: true });
    await phone.press('Continue your game');
    await phone.decline('Authorise this device');
    await phone.press('Authorise this device');
    await expect(phone.page.getByRole('region', { name: 'Controls' })).toBeHidden();
    expect((await phone.board.dealt()).score).toBe(score);
    await finish(world, phone);
  });
});
