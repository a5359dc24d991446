// Getting an accepted request into a block, whatever the chain does.
import { parseEther, parseGwei } from 'viem';
import { privateKeyToAccount } from 'viem/accounts';
import { getBlock, getTransaction, sendTransaction } from 'viem/actions';
import { describe, expect, test } from 'vitest';
import { DATABASES } from '../../../packages/sdk/test/database.ts';
import { SPONSOR, SPONSOR_KEY } from '../../../packages/sdk/test/server.ts';
import { startStage, until } from './stage.ts';

type Stage = Awaited<ReturnType<typeof startStage>>;

/** Mines a block at each look, until the check passes. */
const mineUntil = ({ world }: Stage, check: () => unknown, baseFeePerGas?: bigint) =>
  until(async () => {
    if (baseFeePerGas) await world.client.setNextBlockBaseFeePerGas({ baseFeePerGas });
    await world.client.mine({ blocks: 1 });
    return check();
  });

describe.each(DATABASES)('on %s', (kind) => {
  test('a transaction that fees have left behind is replaced, and paid for once', async () => {
    const stage = await startStage(kind);
    const { world, sign, post, isPlaying, settled, countSent, balance } = stage;
    await world.client.setAutomine(false);
    const call = await sign();
    const first = await post(call);
    await mineUntil(stage, () => isPlaying(call.from), parseGwei('300'));

    expect(BigInt((await settled()).spentToday)).toBe(parseEther('1000') - (await balance()));
    const { hash, state } = await post(call);
    expect([hash === first.hash, state, await countSent()]).toEqual([false, 'done', 1]);
    const { maxFeePerGas } = await getTransaction(world.client, { hash });
    expect(maxFeePerGas).toBeLessThanOrEqual(parseGwei('1000'));
  });

  test('one that expires while it waits gives its nonce up cheaply, and holds up nobody', async () => {
    const stage = await startStage(kind, { SPONSOR_MAX_GWEI: '100' });
    const { world, sign, post, isPlaying, settled } = stage;
    await world.client.setAutomine(false);
    const call = await sign();
    const { hash } = await post(call);
    await world.client.dropTransaction({ hash });
    await world.client.setNextBlockBaseFeePerGas({ baseFeePerGas: parseGwei('50') });
    await world.wait(400);
    const next = await sign();
    await post(next);
    await mineUntil(stage, () => isPlaying(next.from), parseGwei('50'));

    await settled();
    expect(await post(call)).toMatchObject({ status: 400, error: { code: 'expired' } });
    expect(await isPlaying(call.from)).toBe(false);
  });

  test('one that has reached the highest fee is still given up once it expires', async () => {
    const stage = await startStage(kind, { SPONSOR_MAX_GWEI: '100' });
    const { world, sign, post, isPlaying } = stage;
    await world.client.setAutomine(false);
    await world.client.setNextBlockBaseFeePerGas({ baseFeePerGas: parseGwei('80') });
    await world.client.mine({ blocks: 1 });
    const call = await sign();
    const { hash } = await post(call);
    expect((await getTransaction(world.client, { hash })).maxFeePerGas).toBe(parseGwei('100'));
    await world.client.setNextBlockBaseFeePerGas({ baseFeePerGas: parseGwei('110') });
    await world.wait(400);
    await mineUntil(stage, async () => (await post(call)).status === 400, parseGwei('110'));
    expect([await isPlaying(call.from), await stage.countSent()]).toEqual([false, 1]);
  });

  test('one whose nonce is taken by another use of the key gets a new one', async () => {
    const stage = await startStage(kind);
    const { world, sign, post, isPlaying, countSent } = stage;
    await world.client.setAutomine(false);
    const call = await sign();
    await post(call);
    await sendTransaction(world.client, {
      account: privateKeyToAccount(SPONSOR_KEY),
      to: SPONSOR,
      nonce: 0,
      gas: 21_000n,
      maxFeePerGas: parseGwei('900'),
      maxPriorityFeePerGas: parseGwei('900'),
    });
    await mineUntil(stage, () => isPlaying(call.from));
    expect(await countSent()).toBe(2);
  });

  test('one that the chain takes back is sent again, and so are those behind it', async () => {
    const stage = await startStage(kind);
    const { world, sign, post, isPlaying, settled, countSent, balance } = stage;
    const { number } = await getBlock(world.client);
    const snapshot = await world.client.snapshot();
    const lost = await sign();
    const behind = await sign();
    await post(lost);
    await settled();
    await world.client.revert({ id: snapshot });
    expect([(await getBlock(world.client)).number, await countSent()]).toEqual([number, 0]);

    await world.client.mine({ blocks: 2 });
    await until(async () => (await post(behind)).status === 202);
    await mineUntil(stage, () => isPlaying(behind.from));
    expect([await isPlaying(lost.from), await countSent()]).toEqual([true, 2]);
    expect(BigInt((await settled()).spentToday)).toBe(parseEther('1000') - (await balance()));
  });
});
