import { expect } from './test.ts';

const CENT = 10_000n;

/** Waits until an account holds this much USDC, less at most the cent that its seat's network fees cost. */
export async function expectUsdc(world, account, amount: bigint) {
  await expect.poll(() => world.usdcOf(account)).toBeGreaterThanOrEqual(amount - CENT);
  expect(await world.usdcOf(account)).toBeLessThanOrEqual(amount);
}
