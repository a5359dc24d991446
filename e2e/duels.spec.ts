import { DeterministicRNG, randomFleet } from '@blokaz/engine';
import { generateName } from '@blokaz/look';
import * as sdk from '@blokaz/sdk';
import { ALL_CELLS, fire, fleetOf, openStake } from './support/duels.ts';
import { expectUsdc } from './support/money.ts';
import { test } from './support/served.ts';
import { expect, test as withNoServer } from './support/test.ts';

withNoServer(
  'with no server, two players play a staked duel to its payout, with a reload and a change of device, and the winner mints',
  async ({ world, visit }) => {
    const creator = await visit(1, '/duels/new');
    await openStake(creator, '2,50');
    await creator.page
      .getByLabel('Opponent', { exact: true })
      .fill(` ${world.accounts[2]!.toLowerCase()} `);
    const creatorsFleet = await fleetOf(creator);
    await creator.press('Stake 2.50 USDC and create');
    await creator.sees('could waste your shots');
    await creator.decline('Authorise this device');
    await creator.press('Authorise this device');
    await expect(creator.page.getByText('Skip the wallet prompts')).toBeHidden();

    let guest = await visit(2, '/duels?list=challenges');
    await guest.page.getByRole('list', { name: 'Duels' }).getByRole('link').click();
    await guest.press('Shuffle');
    const guestsFleet = await fleetOf(guest);
    await guest.decline('Stake 2.50 USDC and join');
    await guest.press('Stake 2.50 USDC and join');
    await guest.sees('Their turn');
    const promptsBefore = creator.wallet.prompts.length;

    const water = ALL_CELLS.filter((cell) => !creatorsFleet.includes(cell));
    for (const [turn, cell] of guestsFleet.entries()) {
      await fire(creator, cell);
      if (turn === 3) await creator.sees('Their turn').then(() => creator.page.reload());
      if (turn === 5) {
        await guest.sees('Your turn');
        const code = (await guest.page.locator('code').textContent())!;
        await guest.page.close();
        guest = await visit(2, '/d/1');
        await guest.page.getByLabel('Recovery code').fill(code.slice(0, -1));
        await guest.sees('not a whole recovery code');
        await guest.page.getByLabel('Recovery code').fill(` ${code.toUpperCase()} `);
        await guest.press('Authorise this device');
        await expect(guest.page.getByText('Skip the wallet prompts')).toBeHidden();
      }
      if (turn < 9) await fire(guest, turn === 0 ? creatorsFleet[0]! : water[turn]!);
    }
    await guest.sees('You lost');
    await guest.sees('1 of 10 found');
    expect(creator.wallet.prompts).toHaveLength(promptsBefore);

    // The winner's key has revealed the fleet, unasked.
    await creator.sees('Claim 5 USDC');
    await creator.page.goto('/');
    await creator.press('You have a prize or refund to claim');
    await creator.press('Claim 5 USDC');
    await creator.sees('Nothing to claim');
    await creator.page.goto('/d/1');
    await expect.poll(() => world.usdcOf(world.accounts[1]!)).toBe(1_002_500_000n);
    expect(await world.usdcOf(world.accounts[2]!)).toBe(997_500_000n);
    await creator.press('Collect your trophy');
    await creator.sees('The trophy is on your profile');
    await creator.press('Profile');
    const trophy = creator.page.getByRole('list', { name: 'Trophies' }).getByRole('img');
    await expect
      .poll(() => trophy.evaluate((image: HTMLImageElement) => image.naturalWidth))
      .toBeGreaterThan(0);

    await guest.press('Rematch');
    await expect(guest.page.getByText(/^Against/)).toContainText(generateName(world.accounts[1]!));
    await expect(guest.page.getByLabel('Stake', { exact: true })).toHaveValue('2.5');
  },
);

async function openDuel(world) {
  const hidden = { fleet: randomFleet(new DeterministicRNG(1n)), secret: world.nextSeed() };
  await sdk.createDuel(world.blokaz, world.wallet(2), {
    ...hidden,
    token: world.addresses.USDC,
    stake: 3_000_000n,
    moveSeconds: 300,
  });
  return hidden;
}

test('a stake on a short clock is offered to no stranger, but by its link is won on time', async ({
  world,
  visit,
}) => {
  const hidden = await openDuel(world);
  const me = await visit(1, '/duels?list=own', { paysOwnFees: true });
  await me.press('Open');
  await me.sees('No duel is open to all');
  await me.press('Challenge a player');
  await openStake(me, '1');
  await me.page.getByLabel('1 hour').check();
  await me.sees('needs at least a day');
  await expect(me.page.getByRole('button', { name: 'Stake 1 USDC and create' })).toBeDisabled();

  await me.page.goto('/d/1');
  await me.sees('On a clock this short');
  await me.page.getByLabel('Play with no wallet prompts').uncheck();
  await me.press(/^Stake 3\b.* and join$/);
  await expect(me.page.getByText('Their turn')).toBeInViewport();
  await sdk.fireShot(world.blokaz, world.wallet(2), {
    ...hidden,
    duel: (await sdk.getDuel(world.blokaz, 1n))!,
    cell: 0,
  });
  await fire(me, 'E5');
  await me.sees('Their turn');
  await world.wait(301);
  await me.sees('The clock ran out');
  await me.press('Reveal and claim 6 USDC');
  await expectUsdc(world, me.wallet.address, 1_003_000_000n);
});

test('a winner who stays away keeps the win, and the loser takes back only their own stake', async ({
  world,
  visit,
}) => {
  // The sponsor would reveal the winner's fleet for them as soon as they are back.
  const creator = await visit(2, '/duels/new', { paysOwnFees: true });
  await openStake(creator, '10');
  await creator.press(/^Stake 10\b.* and create$/);
  await creator.sees('Anyone can join');
  const loser = await visit(1, '/d/1', { paysOwnFees: true });
  await loser.press(/^Stake 10\b.* and join$/);
  await fire(creator, 'A1');
  await loser.sees('Your turn');
  await creator.page.goto('/robots.txt');

  await world.wait(4 * 86_400);
  await loser.page.reload();
  await loser.sees('you can take your own stake back');
  await world.wait(30 * 86_400);
  await loser.page.goto('/');
  await loser.press('A duel’s stake is waiting for you');
  await loser.press('Reveal and take back 10 USDC');
  await loser.sees('Your stake of 10 USDC has been paid');

  await creator.page.goto('/');
  await creator.press(/^You won a duel/);
  await creator.sees('The win and your own stake still wait for you');
  await creator.press('Reveal and claim 10 USDC');
  await creator.sees('Collect your trophy');
  for (const index of [1, 2]) await expectUsdc(world, world.accounts[index]!, 1_000_000_000n);
});

test('joining a sleeper’s duel wins nothing, and the stake comes back', async ({
  world,
  visit,
}) => {
  await openDuel(world);
  const me = await visit(1, '/d/1', { paysOwnFees: true });
  await me.press(/^Stake 3\b.* and join$/);
  await me.sees('Their turn');
  await world.wait(301);
  await me.page.reload();
  await me.press('Take back your stake');
  await expectUsdc(world, me.wallet.address, 1_000_000_000n);
});

test('a duel is called off before its first shot', async ({ world, visit }) => {
  await openDuel(world);
  const me = await visit(1, '/d/1', { paysOwnFees: true });
  await me.press(/^Stake 3\b.* and join$/);
  await me.pressAndConfirm('Call it off');
  await me.press('Claim 3 USDC');
  await expectUsdc(world, me.wallet.address, 1_000_000_000n);
});

test('with no wallet, a fleet is dragged into place and a duel played out against the computer', async ({
  device,
}) => {
  const me = await device();
  await me.page.clock.install();
  await me.page.goto('/duels');
  await me.press('Play the computer');
  const canvas = me.page.getByRole('img', { name: /^Your fleet/ });
  const shifted = (cell: string) => cell[0]! + (Number(cell[1]) + 1);
  let fleet = await fleetOf(me);
  while (
    fleet.slice(0, 4).some((cell) => cell[1] === '9' || fleet.slice(4).includes(shifted(cell)))
  ) {
    await me.press('Shuffle');
    fleet = await fleetOf(me);
  }
  const { x, y, width } = (await canvas.boundingBox())!;
  const pointAt = (cell: string) =>
    [
      x + ((cell.charCodeAt(0) - 65 + 0.66) * width) / 9.32,
      y + ((Number(cell[1]) - 0.34) * width) / 9.32,
    ] as const;
  await me.page.mouse.move(...pointAt(fleet[0]!));
  await me.page.mouse.down();
  await me.page.mouse.move(...pointAt(shifted(fleet[0]!)), { steps: 3 });
  await me.page.mouse.up();
  await expect
    .poll(() => fleetOf(me))
    .toEqual([...fleet.slice(0, 4).map(shifted), ...fleet.slice(4)]);

  await me.press('Start the duel');
  const rematch = me.page.getByRole('button', { name: 'Rematch' });
  for (const [turn, cell] of ALL_CELLS.entries()) {
    await expect(me.page.getByText('Your turn').or(rematch)).toBeVisible();
    if (await rematch.isVisible()) break;
    await fire(me, cell);
    await me.page.clock.fastForward(500);
    if (turn === 4) await me.page.reload();
  }
  await me.sees('10 of 10 found');
  await rematch.click();
  await me.sees('Hide your fleet');
});

test('a challenge is declined, and a shot that is fired offline goes once the network is back', async ({
  world,
  device,
}) => {
  const [me, other] = [await device(1), await device(2)];
  await other.page.goto('/duels/new');
  await other.press('Create duel');
  await other.sees('Anyone can join');
  await me.page.goto('/d/1');
  await me.press('Join the duel');
  await other.sees('Your turn');
  await other.page.context().setOffline(true);
  await fire(other, 'A1');
  await other.sees('The network is not answering');
  await other.page.context().setOffline(false);
  await me.sees('Your turn');

  const opponent = (await sdk.getDuel(world.blokaz, 1n))!.sides[1].player;
  const hidden = { fleet: randomFleet(new DeterministicRNG(9n)), secret: world.nextSeed() };
  const terms = { token: world.addresses.USDC, stake: 0n, moveSeconds: 3600, opponent };
  await sdk.createDuel(world.blokaz, world.wallet(3), { ...hidden, ...terms });
  await me.page.goto('/d/2');
  await me.press('Decline');
  await me.sees('This duel is no longer open');
});
