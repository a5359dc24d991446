import { generateName } from '@blokaz/look';
import * as sdk from '@blokaz/sdk';
import { erc20Abi } from 'viem';
import { getBlockNumber, readContract } from 'viem/actions';
import { HOUR } from '../packages/sdk/test/world.ts';
import { expectUsdc } from './support/money.ts';
import { test } from './support/served.ts';
import { expect, test as withNoServer, type Player } from './support/test.ts';

const USDC = 1_000_000n;
const FUNDS = 1000n * USDC;

async function playAttempt(player: Player, moves: number) {
  await player.press('Play now');
  await player.press(/^Start attempt 1/);
  const { score } = await player.board.play(moves);
  await player.board.endGame();
  await player.press('Submit score');
  await player.sees('Score checked and recorded');
  return score;
}

withNoServer(
  'with no server, one creates a tournament, three join and play, and every balance comes out right',
  async ({ world, visit }) => {
    const organiser = await visit(4, '/tournaments/new');
    const field = (label: string) => organiser.page.getByLabel(label, { exact: true });
    await field('Name').fill('🏆'.repeat(49));
    await organiser.sees('has 49 characters');
    await field('Name').fill(' =Friday <b>Cup</b> ');
    await field('Entry fee').fill('1,000');
    await organiser.sees('is ambiguous');
    await expect(organiser.page.getByRole('button', { name: 'Create tournament' })).toBeDisabled();
    await field('Entry fee').fill(' $10,00 ');
    await field('Seats').fill('3');
    await expect(
      organiser.page.getByRole('list', { name: 'Prizes' }).getByRole('listitem'),
    ).toHaveText(['115 USDC', '27.50 USDC', '34.50 USDC']);
    await expect(field('Turn by turn')).toBeChecked();
    await field('Any time').check();
    await expect(field('Invite only')).toBeChecked();
    await field('Anyone').check();
    await organiser.sees('a program is likely to win it');
    await organiser.press('Create tournament');
    const link = await field('Link to share').inputValue();
    await expect(organiser.page.getByRole('heading', { level: 1 })).toHaveText(
      '=Friday <b>Cup</b>',
    );
    await organiser.page.getByText('Add to the prize pool').click();
    await field('Amount in USDC').fill('9');
    await organiser.press('Add 9 USDC');
    await organiser.sees('Added to the prize pool');

    // Twenty moves always beat two, but two may tie with one.
    const players: Player[] = [];
    for (const [index, moves] of [20, 2, 1].entries()) {
      const player = await visit(index + 1, link);
      await player.press('Join for 10 USDC');
      players.push(Object.assign(player, { score: await playAttempt(player, moves) }));
      await player.page.goto('/robots.txt');
    }
    const standings = await sdk.getStandings(world.blokaz, 1n);
    expect(standings.map(({ score }) => score)).toEqual(
      players.map((player) => player['score']).sort((a, b) => b - a),
    );
    await world.wait(25 * HOUR);

    const isTied = standings[1]!.score === standings[2]!.score;
    const prizes = isTied ? [20n, 8n, 8n] : [20n, 10n, 6n];
    for (const [place, { player: address }] of standings.entries()) {
      const winner = players.find(({ wallet }) => wallet.address === address)!;
      await winner.page.goto('/');
      await winner.press('You have a prize or refund to claim');
      await winner.press(`Claim ${prizes[place]} USDC`);
      await winner.sees('Nothing to claim');
      expect(await world.usdcOf(address)).toBe(FUNDS + (prizes[place]! - 10n) * USDC);
    }
    expect(await world.usdcOf(organiser.wallet.address)).toBe(FUNDS - 9n * USDC);
    expect(await world.usdcOf(world.addresses.BlokzGame)).toBe(3n * USDC);

    await organiser.sees('the prizes have been awarded');
    const results = await organiser.pressToCopy('Copy results as CSV');
    await organiser.sees('Results copied');
    expect(results.split(/\r?\n/)[1]).toBe(
      `1,${standings[0]!.player},${standings[0]!.score},20,"USDC","'=Friday <b>Cup</b>","${generateName(standings[0]!.player)}",`,
    );
  },
);

for (const [batching, prompts] of Object.entries({ works: 1, missing: 2, errs: 1, stops: 2 })) {
  test(`one fee is paid through a wallet whose batching ${batching === 'missing' ? 'is missing' : batching}`, async ({
    world,
    visit,
  }) => {
    const id = await world.createTournament();
    const me = await visit(1, `/t/${id}`, { paysOwnFees: true });
    Object.assign(me.wallet, { batching });
    await me.decline('Join for 10 USDC');
    expect(me.wallet.prompts.splice(0)).toHaveLength(1);

    await me.press('Join for 10 USDC');
    await me.sees('You are in');
    expect(me.wallet.prompts).toHaveLength(prompts);
    expect(await world.usdcOf(me.wallet.address)).toBe(FUNDS - 10n * USDC);
    expect(
      await readContract(world.client, {
        address: world.addresses.USDC,
        abi: erc20Abi,
        functionName: 'allowance',
        args: [me.wallet.address, world.addresses.BlokzGame],
      }),
    ).toBe(0n);
  });
}

test('a lone player leaves, and takes the fee back', async ({ world, visit }) => {
  await world.createTournament();
  const me = await visit(1, '/t/1');
  await me.press('Join for 10.01 USDC');
  await me.sees('You are the only player so far');
  await me.press('Leave');
  await me.sees('You can claim your 10 USDC back');
  await me.press('Leave');
  await me.sees('You left this tournament');
  await me.page.reload();
  await me.press('Claim 10 USDC');
  await me.sees('Your refund of 10 USDC has been paid');
  await expectUsdc(world, me.wallet.address, FUNDS);
});

test('a fee that the player cannot afford asks nothing of the wallet', async ({ world, visit }) => {
  const me = await visit(1, `/t/${await world.createTournament({ entryFee: 2000n * USDC })}`);
  await me.press('Join for 2,000.01 USDC');
  await me.sees(/This takes 2,000\.\d\d USDC, and you have 1,000\.00 USDC/);
  expect(me.wallet.prompts).toEqual([]);
});

test('a ranked game and two tournament games are all there after the page dies', async ({
  world,
  visit,
}) => {
  const me = await visit(1, '/ranked');
  await me.press('Start ranked game');
  const games = new Map([['/ranked', await me.board.play(2)]]);
  for (const moves of [1, 4]) {
    const tournamentId = await world.createTournament();
    await sdk.joinTournament(world.blokaz, world.wallet(1), { tournamentId });
    await me.page.goto(`/t/${tournamentId}/play`);
    await me.press(/^Start attempt 1/);
    games.set(`/t/${tournamentId}/play`, await me.board.play(moves));
  }
  await world.wait(2 * HOUR + 11 * 60);
  await me.page.reload();
  await me.sees('Hurry!');

  for (const [path, state] of games) {
    await me.page.goto(path);
    expect(await me.board.dealt()).toEqual(state);
    await me.board.endGame();
    // A ranked game is sent unasked. These seats were taken without a play key.
    if (path !== '/ranked') await me.press('Submit score');
    await me.sees('Score checked and recorded');
  }
});

test('an invite link admits, a replaced one does not, and a cancelled tournament refunds', async ({
  world,
  visit,
  device,
}) => {
  const organiser = await visit(4, '/tournaments/new');
  await organiser.page.getByLabel('Later').check();
  await organiser.page.getByLabel('Invite only').check();
  await organiser.press('Create tournament');
  const invite = organiser.page.getByLabel('Invite link').last();
  await organiser.sees('You organise this');
  const first = await invite.inputValue();
  await organiser.press('Share');
  const forWatching = await organiser.pressToCopy('Share a link for watching');
  await organiser.sees('Link copied');
  expect(forWatching).toMatch(/\/t\/1$/);

  await organiser.pressAndConfirm('Replace the link');
  await expect(invite).not.toHaveValue(first);
  const guest = await device(1);
  await guest.page.goto(first);
  await guest.sees('This link has been replaced');
  await guest.page
    .getByLabel('Invite link')
    .fill(` ${(await invite.inputValue()).toUpperCase()}. `);
  await guest.connect();
  await guest.press('Join for 1.01 USDC');
  await guest.sees('You are in');
  expect(guest.wallet.prompts).toEqual(Array(2).fill('eth_signTypedData_v4'));

  await organiser.pressAndConfirm('Cancel tournament');
  await guest.press('Claim 1 USDC');
  await expectUsdc(world, guest.wallet.address, FUNDS);
});

test('with 1,000 tournaments the lobby makes a few calls', async ({ world, site, device }) => {
  await world.createTournament({ name: 'The only one running' });
  await world.createManyTournaments(999);
  await expect
    .poll(() => site.server().index.status().block)
    .toBe(await getBlockNumber(world.client, { cacheTime: 0 }));
  const me = await device();
  let calls = 0;
  me.page.on(
    'request',
    (request) => (calls += Number(/\/rpc$|\/api\/v1\/tournaments/.test(request.url()))),
  );
  await me.page.goto('/tournaments');
  await me.sees('The only one running');
  await me.press('Upcoming');
  const rows = me.page.getByRole('list', { name: 'Tournaments' }).getByRole('listitem');
  await expect(rows).toHaveCount(20);
  await me.press('Show more');
  await expect(rows).toHaveCount(40);
  expect(calls).toBeLessThan(20);
});
