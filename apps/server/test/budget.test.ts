// The day's budget, and what is set aside for those who have paid.
import { fleetCells } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { parseEther } from 'viem';
import { describe, expect, test } from 'vitest';
import { DATABASES } from '../../../packages/sdk/test/database.ts';
import { playLive } from '../../../packages/sdk/test/live.ts';
import { HOUR } from '../../../packages/sdk/test/world.ts';
import { startStage, until, USDC } from './stage.ts';

const DAY = 24 * HOUR;
/** Anvil's gas costs between 1 and 2 gwei. */
const TIGHT = { SPONSOR_DAILY_CELO: '0,04', SPONSOR_MAX_GWEI: '4' };

type Stage = Awaited<ReturnType<typeof startStage>>;

/** Starts in the morning, so that no test runs into the next day's budget. */
async function startEarly(kind: string, env?: Record<string, string>) {
  const stage = await startStage(kind, env);
  await stage.world.wait(DAY - ((await sdk.getChainTime(stage.blokaz)) % DAY));
  return stage;
}

/** New guests from new addresses start a game each, fifty at a time. Gives how many got each answer. */
async function flood({ sign, post, settled }: Stage, guests: number) {
  const answers: Record<string, number> = {};
  for (let wave = 0; wave < guests / 50; wave++) {
    const calls = await Promise.all(Array.from({ length: 50 }, () => sign()));
    const posts = calls.map((call, index) => post(call, `10.0.${wave}.${index}`));
    for (const { error } of await Promise.all(posts))
      answers[error?.code ?? 'taken'] = (answers[error?.code ?? 'taken'] ?? 0) + 1;
    await settled();
  }
  return answers;
}

describe.each(DATABASES)('on %s', (kind) => {
  test('a thousand new guests cannot spend past the budget, or touch a paid seat’s reserve', async () => {
    const stage = await startEarly(kind, TIGHT);
    const { world, blokaz, relay, settled, balance, holder } = stage;
    const tournamentId = await world.createTournament({ format: 'live', moveLimit: 9 });
    const [payer, late] = [await holder(10n * USDC), await holder(10n * USDC)];
    const player = payer.account.address;
    const entry = { tournamentId };
    expect(await sdk.getSponsorTerms(blokaz, { player, entry })).toEqual({ carries: true });
    await sdk.joinTournament(blokaz, payer, { tournamentId, relay });
    const spent = async () => parseEther('1000') - (await balance());

    const answers = await flood(stage, 1000);
    expect(answers.taken).toBeGreaterThan(50);
    expect((answers.budget ?? 0) + answers.busy!).toBe(1000 - answers.taken!);
    // A crowd is also refused for what those ahead of it might cost, so the last drops go singly.
    await until(async () => (await stage.post(await stage.sign())).error?.code === 'budget');
    const { reserved, refusal } = await settled();
    expect(BigInt(reserved)).toBeGreaterThan(0n);
    expect((await spent()) + BigInt(reserved)).toBeLessThanOrEqual(parseEther('0.03'));
    expect(refusal).toMatchObject({ code: 'budget', until: expect.any(Number) });

    // Free play has stopped, and paid play goes on: a new entry, every turn, and the prize.
    await sdk.joinTournament(blokaz, late, { tournamentId, relay });
    for (const attempt of [1, 2])
      expect(await playLive(blokaz, payer, { tournamentId, attempt, relay })).toMatchObject({
        moveCount: 9,
      });
    await world.wait(3 * HOUR);
    await sdk.claim(blokaz, payer, { ledger: 'BlokzGame', token: world.addresses.USDC, relay });
    expect(await world.usdcOf(player)).toBe(18n * USDC);
    expect(BigInt((await settled()).spentToday)).toBe(await spent());
    expect(await spent()).toBeLessThanOrEqual(parseEther('0.04'));

    await world.wait(refusal.until - (await sdk.getChainTime(blokaz)));
    expect((await stage.post(await stage.sign())).status).toBe(202);
  }, 240_000);

  test('only a contest that is worth it and not too long is carried', async () => {
    const { world, blokaz, relay, settled, holder } = await startEarly(kind);
    const wallet = await holder(USDC);
    const player = wallet.account.address;
    const carries = async (entry) => (await sdk.getSponsorTerms(blokaz, { player, entry })).carries;
    const cup = async (terms) => ({ tournamentId: await world.createTournament(terms) });
    const token = world.addresses.USDC;
    const far = (await sdk.getChainTime(blokaz)) + 40 * DAY;

    const [cent, free] = [await cup({ entryFee: 10_000n }), await cup({ entryFee: 0n })];
    expect([
      await carries(cent),
      await carries(free),
      await carries(await cup({ format: 'live', moveLimit: 300, attempts: 10 })),
      await carries(await cup({ startTime: far, endTime: far + HOUR })),
      await carries({ token, stake: USDC - 1n }),
      await carries({ token: world.addresses.USDm, stake: USDC }),
      await carries({ tournamentId: 99n }),
    ]).toEqual(Array(7).fill(false));
    await sdk.joinTournament(blokaz, wallet, { ...cent, relay });
    expect((await settled()).reserved).toBe('0');

    await sdk.sponsorTournament(blokaz, world.wallet(0), { ...free, amount: 8n * USDC });
    expect([await carries(free), await carries({ token, stake: USDC })]).toEqual([true, true]);
  });

  test('an entry that cannot be carried is refused, unless its player has been told so', async () => {
    const stage = await startEarly(kind, TIGHT);
    const { world, blokaz, relay, settled, holder, hide, sponsor } = stage;
    const [one, two] = [await holder(USDC), await holder(USDC)];
    const terms = { token: world.addresses.USDC, stake: USDC, moveSeconds: HOUR, relay };
    const { duelId } = await sdk.createDuel(blokaz, one, { ...hide(1n), ...terms });
    await sponsor.releaseReserves();

    const asked = { player: two.account.address, entry: { duelId } };
    expect(await sdk.getSponsorTerms(blokaz, asked)).toEqual({ carries: false });
    await expect(sdk.joinDuel(blokaz, two, { ...hide(2n), duelId, relay })).rejects.toMatchObject({
      code: 'no-reserve',
    });
    expect(await world.usdcOf(asked.player)).toBe(USDC);
    const { reserved } = await settled();
    const told = sdk.relayToSponsor(blokaz, { mayGoUnreserved: true });
    await sdk.createDuel(blokaz, await holder(USDC), { ...hide(4n), ...terms, relay: told });
    expect(BigInt((await settled()).reserved)).toBeLessThanOrEqual(BigInt(reserved));

    await sdk.cancelDuel(blokaz, one, { duelId, relay });
    expect((await settled()).reserved).not.toBe('0');
    await sponsor.releaseReserves();
    expect((await settled()).reserved).toBe('0');
    await sdk.createDuel(blokaz, two, { ...hide(3n), ...terms });
  });

  test('a player has five reserves at most, and one for a seat that was left is freed', async () => {
    const { world, blokaz, relay, holder, sponsor, settled } = await startEarly(kind);
    const wallet = await holder(60n * USDC);
    const join = (tournamentId) => sdk.joinTournament(blokaz, wallet, { tournamentId, relay });
    for (let joined = 0; joined < 5; joined++) await join(await world.createTournament());
    const tournamentId = await world.createTournament();
    const asked = { player: wallet.account.address, entry: { tournamentId } };
    expect(await sdk.getSponsorTerms(blokaz, asked)).toEqual({ carries: false });

    await sdk.leaveTournament(blokaz, wallet, { tournamentId: 1n, relay });
    await world.wait(400);
    await sponsor.releaseReserves();
    await join(tournamentId);

    // Long after, all are freed and then forgotten.
    await settled();
    await world.wait(DAY);
    await sponsor.releaseReserves();
    expect((await settled()).reserved).toBe('0');
    await world.wait(36 * DAY);
    await sponsor.prune();
    await sdk.startGame(blokaz, wallet, { seed: world.nextSeed(), relay });
  });

  test('a seat taken by its player’s own transaction is carried too, past their quota', async () => {
    const stage = await startEarly(kind, { SPONSOR_PLAYER_GAS: '1000' });
    const { world, blokaz, relay, settled } = stage;
    const tournamentId = await world.createTournament({ format: 'live' });
    const [player, key] = [world.accounts[1]!, world.guest()];
    const asked = { player, entry: { tournamentId } };
    expect((await sdk.reserveFees(blokaz, asked)).refusal!.code).toBe('not-found');

    const playKey = { key: key.account.address, expiry: (await sdk.getChainTime(blokaz)) + HOUR };
    await sdk.joinTournament(blokaz, world.wallet(1), { tournamentId, playKey });
    expect(await sdk.reserveFees(blokaz, asked)).toEqual({ carries: true });
    const { reserved } = await settled();
    await sdk.reserveFees(blokaz, asked);
    expect((await settled()).reserved).toBe(reserved);

    await sdk.startTournamentGame(blokaz, key, { tournamentId, player, attempt: 1, relay });
    expect(BigInt((await settled()).reserved)).toBeLessThan(BigInt(reserved));
    expect((await sdk.getSponsorTerms(blokaz, { player })).refusal!.code).toBe('quota');
  });
});

test('a reserve carries the longest duel there is, with no quota to fall back on', async () => {
  const stage = await startEarly('PGlite', { SPONSOR_PLAYER_GAS: '1000' });
  const { world, blokaz, relay, holder, hide } = stage;
  const wallets = [await holder(USDC), await holder(USDC)];
  const hidden = [hide(1n), hide(2n)];
  const terms = { token: world.addresses.USDC, stake: USDC, moveSeconds: HOUR, relay };
  const { duelId } = await sdk.createDuel(blokaz, wallets[0]!, { ...hidden[0]!, ...terms });
  await sdk.joinDuel(blokaz, wallets[1]!, { ...hidden[1]!, duelId, relay });
  // Each fires at all the water first.
  const targets = hidden.toReversed().map(({ fleet }) => {
    const blocks = fleetCells(fleet);
    return [...[...Array(81).keys()].filter((cell) => !blocks.includes(cell)), ...blocks];
  });
  for (let duel; (duel = await sdk.getDuel(blokaz, duelId))!.status === 'playing';) {
    const cell = targets[duel.lead]![duel.sides[duel.lead].shots.length] ?? 0;
    await sdk.fireShot(blokaz, wallets[duel.lead]!, { ...hidden[duel.lead]!, duel, cell, relay });
  }
  await sdk.claimWin(blokaz, wallets[0]!, { ...hidden[0]!, duelId, relay });
  await until(async () => (await sdk.getDuel(blokaz, duelId))!.status === 'paid');
  expect((await sdk.getDuel(blokaz, duelId))!.sides[0].shots).toHaveLength(81);
});
