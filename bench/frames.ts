import { GameSession } from '@blokaz/engine';
import { pathOn } from '../e2e/support/board.ts';
import { resume } from '../e2e/support/practice.ts';
import { longGame } from '../packages/engine/test/bots.ts';
import { pause, type Phone } from './browser.ts';
import { median, percentile, report } from './report.ts';

const DEAL = 1n;
const FRAME_MS = 16.7;
const DRAG_STEPS = 20;

/** Where the pointer starts and ends for each move of a long game. */
async function pathsOf({ board }: Phone, moveCount: number, isFinger: boolean) {
  const layout = await board.layout();
  const game = new GameSession(DEAL);
  const paths = longGame(DEAL, moveCount).moveHistory.map((move) => {
    const path = pathOn(layout, move, game.currentPieces[move.pieceIndex]!, isFinger);
    game.placePiece(move.pieceIndex, move.row, move.col);
    return path;
  });
  return { paths, score: game.score };
}

async function checkScore({ board }: Phone, score: number) {
  if ((await board.read()).score !== score) throw new Error('The game was not played as planned');
}

/** For each frame in a trace, how long the page's main thread worked until the next. */
function workPerFrame(events) {
  const frames = events.filter(({ name }) => name === 'BeginMainThreadFrame');
  const tasks = events
    .filter(
      ({ name, pid, tid, dur }) =>
        name === 'RunTask' && dur && pid === frames[0].pid && tid === frames[0].tid,
    )
    .sort((a, b) => a.ts - b.ts);
  const ends = frames.map(({ ts }) => ts).sort((a, b) => a - b);
  const work: number[] = [0];
  for (const { ts, dur } of tasks) {
    // A frame's work is its own task, and all the input and timers since the frame before.
    work[work.length - 1]! += dur / 1000;
    if (ts + dur >= ends[work.length - 1]) work.push(0);
  }
  return work.slice(1, -1);
}

async function trace(
  { browser, page, devtools }: Phone,
  rate: number,
  act: () => Promise<unknown>,
) {
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  await browser.startTracing(page, {
    categories: [
      'disabled-by-default-devtools.timeline',
      'disabled-by-default-devtools.timeline.frame',
    ],
  });
  await act();
  const work = workPerFrame(JSON.parse(String(await browser.stopTracing())).traceEvents);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return work;
}

async function traceDrags(phone: Phone, rate: number) {
  const { board } = phone;
  await resume(phone, DEAL);
  const { paths, score } = await pathsOf(phone, 60, true);
  const work = await trace(phone, rate, async () => {
    for (const { from, to } of paths) {
      await board.touch('touchStart', from);
      for (let step = 1; step <= DRAG_STEPS; step++) {
        await board.touch('touchMove', {
          x: from.x + ((to.x - from.x) * step) / DRAG_STEPS,
          y: from.y + ((to.y - from.y) * step) / DRAG_STEPS,
        });
      }
      await board.touch('touchEnd');
      await pause(400);
    }
  });
  await checkScore(phone, score);
  return work;
}

/** The floor that the browser and the tracing set: frames of a page with one square, which `step` may move. */
async function traceSquare(phone: Phone, step: string) {
  await phone.page.goto('/robots.txt');
  return trace(phone, 4, () =>
    phone.page.evaluate(`(async () => {
      const { style } = document.body.appendChild(document.createElement('div'));
      Object.assign(style, { width: '99px', height: '99px', background: 'red', willChange: 'transform' });
      for (let frame = 0; frame < 600; frame++) {
        await new Promise(requestAnimationFrame);
        ${step}
      }
    })()`),
  );
}

export async function benchFrames(phone: Phone) {
  report(
    'main-thread work in a frame, at full speed: 99th percentile',
    percentile(await traceDrags(phone, 1), 0.99),
    'ms',
  );
  const work = await traceDrags(phone, 4);
  report('frames in 60 drags and their clears, CPU slowed 4 times', work.length, 'frames');
  report(
    'those with under 16.7 ms of main-thread work',
    (100 * work.filter((ms) => ms < FRAME_MS).length) / work.length,
    '%',
  );
  report('main-thread work in a frame: median', median(work), 'ms');
  report('main-thread work in a frame: 99th percentile', percentile(work, 0.99), 'ms', {
    most: FRAME_MS,
  });
  for (const [name, step] of Object.entries({
    'an empty frame': '',
    'a frame that only moves a square': 'style.transform = `translateX(${frame % 200}px)`;',
  })) {
    const floor = await traceSquare(phone, step);
    report(`${name}, CPU slowed 4 times: median`, median(floor), 'ms');
    report('  99th percentile', percentile(floor, 0.99), 'ms');
  }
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
  const { paths, score } = await pathsOf(phone, 3000, false);
  await drop(paths.slice(0, 300));
  const early = await heapKb();
  await drop(paths.slice(300, 2970));
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const times: number[] = [];
  for (const path of paths.slice(2970))
    times.push(...(await drop([path]).finally(() => pause(600))));
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await checkScore(phone, score);
  report('saving and showing move 3,000, CPU slowed 4 times', median(times), 'ms', {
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
