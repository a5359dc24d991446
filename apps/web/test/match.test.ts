import { MATCH_TURNS } from '@blokaz/engine';
import { expect, test, vi } from 'vitest';
import { planTray } from '../../../packages/engine/test/bots.ts';
import { freshStorage } from './browserStorage.ts';

/** A match on this device at the given turn, with three pieces placed and that turn stuck on its way. */
async function sendSlowly(turn: number) {
  freshStorage();
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(callback));
  const { createMatchDriver } = await import('../src/features/versus/matchDriver.ts');
  const { deviceDealer, deviceMatch } = await import('../src/features/versus/deviceDealer.ts');
  const seed = `0x${'1'.repeat(64)}` as const;
  deviceMatch.update(() => ({
    version: 1,
    seed,
    program: 0,
    turns: [],
    isOpen: true,
    hasLeft: false,
  }));
  for (let skipped = 0; skipped < turn; skipped++) await deviceDealer.play(skipped, [], true);

  let arrive;
  const network = new Promise((resolve) => (arrive = resolve));
  const play = (...sent) => network.then(() => deviceDealer.play(...sent));
  const driver = createMatchDriver(
    { ...deviceDealer, play },
    await deviceDealer.read(),
    Date.now(),
  );
  const stop = driver.run();
  const { grid, tray } = driver.store.getState().game;
  planTray(grid, tray, 100).forEach(driver.move);
  await vi.waitUntil(() => driver.store.getState().isSending, { timeout: 30_000 });
  return {
    driver,
    async finish() {
      arrive();
      await vi.waitUntil(() => driver.store.getState().match.isOver, { timeout: 30_000 });
      stop();
      return deviceDealer.read();
    },
  };
}

test('a player who leaves while a turn is on its way leaves once it has arrived', async () => {
  const { driver, finish } = await sendSlowly(0);
  driver.leave();
  const { hasLeft, turns } = await finish();
  expect(hasLeft).toBe(true);
  expect(turns.map((moves) => moves.length)).toEqual([3]);
});

test('if that turn was the last, the result stands', async () => {
  const { driver, finish } = await sendSlowly(MATCH_TURNS - 1);
  driver.leave();
  expect(await finish()).toMatchObject({ hasLeft: false, isOver: true });
});
