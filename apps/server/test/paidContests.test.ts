import * as sdk from '@blokaz/sdk';

import { expect, test } from 'vitest';
import { gameData, joinData } from '../../../packages/sdk/test/crowd.ts';
import { USUAL_DATABASE } from '../../../packages/sdk/test/database.ts';

import { readSettings } from '../src/index.ts';
import { joinStage, prepare, startStage, until, USDC } from './stage.ts';

const codeOf = (sent: Promise<unknown>) =>
  sent.then(
    () => 'sent',
    ({ code }) => code,
  );

test('with paid contests off, the sponsor opens and enters none, and still sends free play, refunds and claims', async () => {
  const prepared = await prepare(USUAL_DATABASE);
  const { world } = prepared;
  const { blokaz, relay, holder, hide, sign, post } = await joinStage(prepared, {
    NO_PAID_CONTESTS: ' Everywhere',
  });
  const [paid, free] = [
    await world.createTournament({ entryFee: USDC }),
    await world.createTournament({ entryFee: 0n }),
  ];
  const duel = { token: world.addresses.USDC, stake: USDC, moveSeconds: 86_400 };
  const { duelId } = await sdk.createDuel(blokaz, world.wallet(1), { ...hide(1n), ...duel });
  const { terms } = (await sdk.getTournament(blokaz, paid))!;
  const me = await holder(5n * USDC);

  expect([
    await codeOf(sdk.joinTournament(blokaz, me, { tournamentId: paid, relay })),
    await codeOf(sdk.createTournament(blokaz, me, { terms: { ...terms, startTime: 0 }, relay })),
    await codeOf(sdk.joinDuel(blokaz, me, { ...hide(2n), duelId, relay })),
    await codeOf(sdk.createDuel(blokaz, me, { ...hide(3n), ...duel, relay })),
  ]).toEqual(Array(4).fill('no-paid-contests'));
  const wrapped = gameData('multicall', [joinData(paid)]);
  expect(await post(await sign(me, { data: wrapped }))).toMatchObject({
    status: 403,
    error: { code: 'no-paid-contests' },
  });
  expect(await world.usdcOf(me.account.address)).toBe(5n * USDC);

  await sdk.joinTournament(blokaz, me, { tournamentId: free, relay });
  await sdk.createDuel(blokaz, me, { ...hide(4n), ...duel, stake: 0n, relay });
  await world.client.setBalance({ address: me.account.address, value: 10n ** 18n });
  const tournamentId = await world.createTournament({ entryFee: USDC });
  await sdk.joinTournament(blokaz, me, { tournamentId });
  await sdk.leaveTournament(blokaz, me, { tournamentId, relay });
  await sdk.claim(blokaz, me, { ledger: 'BlokzGame', token: world.addresses.USDC, relay });
  expect(await world.usdcOf(me.account.address)).toBe(5n * USDC);
});

test.each([
  ['loopback', { BR: true, br: true, US: false, GB: false, XX: false, 'BR, US': false, '': false }],
  ['none', { BR: false }],
])(
  'with TRUSTED_PROXIES=%s, only a country that the proxy names and the operator allows may pay',
  async (TRUSTED_PROXIES, wanted) => {
    const env = { NO_PAID_CONTESTS: 'us; UK', COUNTRY_HEADER: 'CF-IPCountry', TRUSTED_PROXIES };
    const { ask } = await startStage(USUAL_DATABASE, env);
    for (const [country, mayPay] of Object.entries(wanted))
      expect(
        (await ask('visitor', undefined, { 'CF-IPCountry': country })).hasPaidContests,
        country,
      ).toBe(mayPay);
  },
);

test.each(['USA', 'France', 'EU', 'yes', 'XX'])('NO_PAID_CONTESTS=%s is refused', (text) => {
  expect(() => readSettings({ NO_PAID_CONTESTS: text, COUNTRY_HEADER: 'x' })).toThrow(
    'two-letter codes',
  );
});

test('countries need their header', () => {
  expect(() => readSettings({ NO_PAID_CONTESTS: 'US' })).toThrow('COUNTRY_HEADER must be');
});

test('with paid contests off, the keeper opens the next round of a free series only', async () => {
  const { world } = await startStage(USUAL_DATABASE, { NO_PAID_CONTESTS: 'everywhere' });
  const ids = [await world.createTournament(), await world.createTournament({ entryFee: 0n })];
  for (const tournamentId of ids)
    await sdk.setWeekly(world.blokaz, world.wallet(0), { tournamentId, isWeekly: true });
  await world.wait(3 * 3600);
  const nextOf = async (id) => (await sdk.getTournament(world.blokaz, id))!.series!.nextId;
  await until(() => nextOf(ids[1]));
  expect(await Promise.all(ids.map(nextOf))).toEqual([0n, 3n]);
});
