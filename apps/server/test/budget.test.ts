// The day's budget, and its shares.
import { playRanked } from '@blokaz/local-chain';
import * as sdk from '@blokaz/sdk';
import { parseEther } from 'viem';
import { describe, expect, test } from 'vitest';
import { USUAL_DATABASE } from '../../../packages/sdk/test/database.ts';
import { playLive } from '../../../packages/sdk/test/live.ts';
import * as seats from '../../../packages/sdk/test/seats.ts';
import { HOUR } from '../../../packages/sdk/test/world.ts';
import { startStage, until, USDC } from './stage.ts';

const DAY = 24 * HOUR;
/** Anvil's gas costs between 1 and 2 gwei. */
const TIGHT = { SPONSOR_DAILY_CELO: '0,08', SPONSOR_MAX_GWEI: '3' };
const BUDGET = parseEther('0.08');

type Stage = Awaited<ReturnType<typeof startStage>>;

/** Starts in the morning, so that no test runs into the next day's budget. */
async function startEarly(kind: string, env?: Record<string, string>) {
  const stage = await startStage(kind, env);
  await stage.world.wait(DAY - ((await sdk.getChainTime(stage.blokaz)) % DAY));
  return stage;
}

/** New guests from new addresses start a game each, fifty at a time, until the budget is spent. */
async function flood({ sign, post, settled }: Stage) {
  for (let wave = 0, codes = [undefined]; codes.includes(undefined); wave++) {
    const calls = await Promise.all(Array.from({ length: 50 }, () => sign()));
    const posts = calls.map((call, index) => post(call, `10.0.${wave}.${index}`));
    codes = (await Promise.all(posts)).map(({ error }) => error?.code);
    expect([undefined, 'busy', 'budget']).toEqual(expect.arrayContaining([...new Set(codes)]));
    await settled();
  }
}

async function startFreeDuel({ world, blokaz, relay, hide }: Stage, keys: sdk.Wallet[]) {
  const hidden = [hide(1n), hide(2n)];
  const terms = { token: world.addresses.USDC, stake: 0n, moveSeconds: 3 * DAY, relay };
  const { duelId } = await sdk.createDuel(blokaz, keys[0]!, { ...hidden[0]!, ...terms });
  await sdk.joinDuel(blokaz, keys[1]!, { ...hidden[1]!, duelId, relay });
  return { duelId, hidden };
}

// These are long, and the tests below them have PGlite.
describe.each([USUAL_DATABASE])('on %s', (kind) => {
  test('a flood of guests stops free play, and not an attempt under way, a top score, a paid entry or a claim', async () => {
    const stage = await startEarly(kind, TIGHT);
    const { world, blokaz, relay, settled, balance } = stage;
    const free = await world.createTournament({ format: 'live', entryFee: 0n, moveLimit: 9 });
    const guest = world.guest();
    const ranked = world.guest();
    await sdk.joinTournament(blokaz, guest, { tournamentId: free, relay });
    const attempt = { tournamentId: free, player: guest.account.address, attempt: 1, relay };
    await sdk.startTournamentGame(blokaz, guest, attempt);
    // Its score is sent only once the flood has passed.
    let hasStarted = false;
    let flooding: Promise<void> | undefined;
    const { score } = await playRanked(blokaz, ranked, {
      trios: 2,
      async relay(signed) {
        if (hasStarted) await (flooding ??= flood(stage));
        hasStarted = true;
        return relay(signed);
      },
    });
    expect(await sdk.getLeaderboard(blokaz, await sdk.getCurrentEpoch(blokaz))).toMatchObject([
      { score },
    ]);
    const { spentToday, refusal } = await settled();
    expect(BigInt(spentToday)).toBe(parseEther('1000') - (await balance()));
    expect(Number(spentToday) / Number(BUDGET)).toBeCloseTo(0.68, 1);
    expect(refusal).toMatchObject({ code: 'budget', until: expect.any(Number) });

    expect(await playLive(blokaz, guest, attempt)).toMatchObject({ moveCount: 9 });
    await expect(
      sdk.startTournamentGame(blokaz, guest, { ...attempt, attempt: 2 }),
    ).rejects.toMatchObject({
      code: 'budget',
    });
    const paid = await world.createTournament();
    const payer = await seats.newPayer(world, blokaz);
    const { payment } = await seats.takeSeat(blokaz, payer, paid);
    await sdk.leaveTournament(blokaz, payer.wallet, { tournamentId: paid, relay });
    await sdk.claim(blokaz, payer.wallet, {
      ledger: 'BlokzGame',
      token: world.addresses.USDC,
      relay,
    });
    expect(await world.usdcOf(payer.player)).toBe(seats.PURSE - payment);

    await world.wait(refusal.until - (await sdk.getChainTime(blokaz)));
    expect((await stage.post(await stage.sign())).status).toBe(202);
  }, 240_000);

  test('a stake buys no free duels, which stop at a third of the budget and leave Ranked open', async () => {
    const stage = await startEarly(kind, { ...TIGHT, SPONSOR_PLAYER_GAS: '1000000000' });
    const { world, blokaz, relay, holder, hide, settled, sponsor } = stage;
    const keys = [await holder(USDC), world.guest()];
    const terms = { token: world.addresses.USDC, stake: USDC, moveSeconds: HOUR, relay };
    await sdk.createDuel(blokaz, keys[0]!, { ...hide(1n), ...terms });

    const started = [];
    const refusal = await (async () => {
      for (;;) started.push(await startFreeDuel(stage, keys));
    })().catch((error) => error);
    expect(refusal).toMatchObject({
      code: 'budget',
      message: expect.stringMatching(/free tournaments and duels/),
    });
    expect(started.length).toBeGreaterThan(0);
    expect(BigInt(started.length) * sdk.SPONSORED_DUEL_GAS * 10n ** 9n).toBeLessThan(BUDGET / 3n);
    expect((await stage.post(await stage.sign())).status).toBe(202);

    // Long after, all is forgotten.
    await settled();
    await world.wait(36 * DAY);
    await sponsor.prune();
    await startFreeDuel(stage, keys);
  });
});

test('a free duel that has started is paid to its end, past any quota and into the next day', async () => {
  const stage = await startEarly(USUAL_DATABASE, { SPONSOR_PLAYER_GAS: '2000000' });
  const { world, blokaz, relay } = stage;
  const keys = [world.guest(), world.guest()];
  const duel = await startFreeDuel(stage, keys);
  await expect(startFreeDuel(stage, keys.toReversed())).rejects.toMatchObject({ code: 'quota' });

  let calls = 0;
  await seats.fight(blokaz, keys, duel, {
    misses: 71,
    async relay(signed) {
      const sent = await relay(signed);
      if (++calls === 60) await world.wait(DAY);
      return sent;
    },
  });
  const { status, sides } = (await sdk.getDuel(blokaz, duel.duelId))!;
  expect([status, sides[0].shots.length]).toEqual(['paid', 81]);
}, 120_000);

test('a duel that is over counts only for what it took, so a rematch fits the quota', async () => {
  const stage = await startEarly(USUAL_DATABASE, { SPONSOR_PLAYER_GAS: '5000000' });
  const { world, blokaz, relay } = stage;
  const keys = [world.guest(), world.guest()];
  const duel = await startFreeDuel(stage, keys);
  await seats.fight(blokaz, keys, duel, { misses: 0, relay });
  await until(async () => (await stage.ask(`duels/${duel.duelId}`)).status === 'paid');
  await startFreeDuel(stage, keys);
});

test('an order that repays too little, or somebody else, is not outside the budget', async () => {
  const { world, blokaz, relay } = await startEarly(USUAL_DATABASE, { SPONSOR_IP_GAS: '1' });
  const tournamentId = await world.createTournament();
  const payer = await seats.newPayer(world, blokaz);
  const need = sdk.tournamentFuelNeedOf((await sdk.getTournament(blokaz, tournamentId))!);
  const key = await seats.fuelled(blokaz, payer, need);
  for (const change of [{ repayment: key.fuel.repayment / 4n }, { sponsor: payer.player }]) {
    const playKey = { ...key, fuel: { ...key.fuel, ...change } };
    await expect(
      sdk.joinTournament({ ...blokaz, outbox: new Map() }, payer.wallet, {
        tournamentId,
        playKey,
        relay,
      }),
    ).rejects.toMatchObject({ code: 'quota' });
  }
  await sdk.joinTournament(blokaz, payer.wallet, { tournamentId, playKey: key, relay });
});
