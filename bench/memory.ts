import { GameSession } from '@blokaz/engine';
import { pathOn } from '../e2e/support/board.ts';
import { resume } from '../e2e/support/practice.ts';
import { longGame } from '../packages/engine/test/bots.ts';
import { pause, type Phone } from './browser.ts';
import { median, report } from './report.ts';

const DEAL = 1n;
const FRAME_MS = 16.7;

/** Where the pointer starts and ends for each move of a long game. */
async function pathsOf({ board }: Phone, moveCount: number) {
  const layout = await board.layout();
  const game = new GameSession(DEAL);
  const paths = longGame(DEAL, moveCount).moveHistory.map((move) => {
    const path = pathOn(layout, move, game.currentPieces[move.pieceIndex]!);
    game.placePiece(move.pieceIndex, move.row, move.col);
    return path;
  });
  return { paths, score: game.score };
}

async function checkScore({ board }: Phone, score: number) {
  if ((await board.read()).score !== score) throw new Error('The game was not played as planned');
}

/** Drops pieces as fast as the page takes them. Returns how long each drop took to save and render. */
const DROP = `async (paths) => {
  const canvas = document.querySelector('canvas');
  const send = (type, { x, y }) => canvas.dispatchEvent(new PointerEvent(type, { pointerId: 1, pointerType: 'mouse', isPrimary: true, bubbles: true, clientX: x, clientY: y }));
  const times = [];
  for (const { from, to } of paths) {
    send('pointerdown', from);
    send('pointermove', to);
    const start = performance.now();
    send('pointerup', to);
    // Any input makes the landed piece's move at once.
    canvas.dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift' }));
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return times;
}`;

export async function benchMemory(phone: Phone) {
  const { page, board, devtools } = phone;
  const drop = (paths) => page.evaluate<number[]>(`(${DROP})(${JSON.stringify(paths)})`);
  async function heapKb() {
    await pause(1000);
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1000;
  }

  await resume(phone, DEAL);
  const { paths, score } = await pathsOf(phone, 3000);
  await drop(paths.slice(0, 300));
  const early = await heapKb();
  await drop(paths.slice(300, 2970));
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const times: number[] = [];
  for (const path of paths.slice(2970))
    times.push(...(await drop([path]).finally(() => pause(600))));
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await checkScore(phone, score);
  report('saving and rendering move 3,000, CPU slowed 4 times', median(times), 'ms', {
    most: FRAME_MS,
  });
  report('heap at move 300', early, 'kB');
  report('heap at move 3,000', await heapKb(), 'kB');

  for (let restarts = 1; restarts <= 110; restarts++) {
    await board.endGame();
    await page.getByRole('button', { name: 'Play again' }).click();
    await board.play(1);
    if (restarts % 50 === 10) report(`heap after ${restarts} restarts`, await heapKb(), 'kB');
  }
}
