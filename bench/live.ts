import { TestWallet } from '../e2e/support/wallet.ts';
import { planTray } from '../packages/engine/test/bots.ts';
import type { World } from '../packages/sdk/test/world.ts';
import { pause, type Phone } from './browser.ts';
import { median, report } from './report.ts';

const TURNS = 20;

export async function benchLive({ page, board }: Phone, world: World) {
  const id = await world.createTournament({ format: 'live', moveLimit: 90 });
  await world.mineEverySecond();
  await new TestWallet(world, world.accounts[1]!).install(page.context());
  await page.goto(`/t/${id}`);
  for (const name of [
    'Connect wallet',
    'Test Wallet',
    'Join for 10 USDC',
    'Play now',
    'Start attempt 1',
  ]) {
    await page.getByRole('button', { name }).or(page.getByRole('link', { name })).last().click();
  }

  const waits: number[] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const { grid, tray } = await board.dealt();
    const moves = planTray(grid, tray);
    for (const move of moves.slice(0, 2)) await board.drag(move, tray[move.pieceIndex]!);
    // The third piece lands at every point of the block's second in turn.
    await pause((turn * 1000) / TURNS);
    await board.drag(moves[2]!, tray[moves[2]!.pieceIndex]!);
    const start = performance.now();
    await page.waitForFunction(() =>
      /1: .*2: .*3: /.test(document.querySelector('[role=application] + p')!.textContent),
    );
    waits.push(performance.now() - start);
  }
  report('third piece to next trio, 1 s blocks: median', median(waits), 'ms', { most: 1500 });
  report(`third piece to next trio: the longest of ${TURNS}`, Math.max(...waits), 'ms');
}
