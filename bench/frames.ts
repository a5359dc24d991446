// The same touches are played on the game and on a page that only moves a square, by turns, so that a busy machine
// slows both alike.
import { MATCH_TURNS } from '@blokaz/engine';
import type { CDPSession, Page } from '@playwright/test';
import { Board, pathOn } from '../e2e/support/board.ts';
import { resume } from '../e2e/support/practice.ts';
import { planTray } from '../packages/engine/test/bots.ts';
import { pause, PHONE, type Phone } from './browser.ts';
import { median, percentile, report } from './report.ts';

const FRAME_MS = 16.7;
const SLOWED = 4;
const TRIOS = Number(process.env.TRIOS ?? 20);
const DRAG_STEPS = 20;

const SQUARE = `<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0; height: 100vh; touch-action: none">
<div id="square" style="width: 99px; height: 99px; background: red; will-change: transform"></div>
<script>onpointerdown = onpointermove = ({ x, y }) => (square.style.transform = 'translate(' + x + 'px, ' + y + 'px)');</script>`;

interface Subject {
  page: Page;
  board: Board;
  devtools: CDPSession;
}

/** In milliseconds. */
interface Frame {
  work: number;
  /** The part of `work` that was inside the page's script, with any layout that it forced. */
  script: number;
}

const SCRIPT = ['FunctionCall', 'RunMicrotasks', 'EvaluateScript', 'v8.evaluateModule'];

/** For each frame in a trace, how long the page's main thread worked on it and since the one before. */
function framesOf(events): Frame[] {
  const { pid, tid } = events.find(({ args }) => args?.data?.type === 'pointerdown');
  const own = events
    .filter((event) => event.pid === pid && event.tid === tid)
    .sort((a, b) => a.ts - b.ts);
  const ends = own.filter(({ name }) => name === 'BeginMainThreadFrame').map(({ ts }) => ts);
  const frames = [{ work: 0, script: 0 }];
  let [taskEnd, scriptEnd] = [0, 0];
  for (const { name, ts, dur } of own) {
    if (!dur) continue;
    if (name === 'RunTask') {
      if (taskEnd >= ends[frames.length - 1]) frames.push({ work: 0, script: 0 });
      frames.at(-1)!.work += dur / 1000;
      taskEnd = ts + dur;
    } else if (SCRIPT.includes(name) && ts >= scriptEnd) {
      frames.at(-1)!.script += dur / 1000;
      scriptEnd = ts + dur;
    }
  }
  // The first has the start of the tracing in it, and the last may be unfinished.
  return frames.slice(1, -1);
}

async function traceDrags(
  { browser }: Phone,
  { page, board, devtools }: Subject,
  paths,
  restMs: number,
) {
  await page.bringToFront();
  await browser.startTracing(page, {
    categories: [
      'disabled-by-default-devtools.timeline',
      'disabled-by-default-devtools.timeline.frame',
      'devtools.timeline',
    ],
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWED });
  await page.evaluate('new Promise(requestAnimationFrame)');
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
  await pause(restMs);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return framesOf(JSON.parse(String(await browser.stopTracing())).traceEvents);
}

async function openSquare({ browser }: Phone): Promise<Subject> {
  const page = await browser.newPage(PHONE);
  await page.setContent(SQUARE);
  return { page, board: new Board(page), devtools: await page.context().newCDPSession(page) };
}

interface Mode {
  name: string;
  /** Starts a game. */
  open(): Promise<unknown>;
  trios: number;
  /** How long the screen stays busy after a trio. */
  restMs: number;
}

async function compare(phone: Phone, square: Subject, { name, open, trios, restMs }: Mode) {
  const { board } = phone;
  const [frames, squares] = [[], []] as Frame[][];
  for (let played = 0, left = 0; played < TRIOS; played++, left--) {
    if (left === 0) {
      await open();
      await pause(2000);
      left = trios;
    }
    const [{ grid, tray, score }, layout] = [await board.dealt(), await board.layout()];
    const paths = planTray(grid, tray, 100).map((move) =>
      pathOn(layout, move, tray[move.pieceIndex]!, true),
    );
    frames.push(...(await traceDrags(phone, phone, paths, restMs)));
    if (!((await board.read()).score > score))
      throw new Error('The trio was not played as planned');
    squares.push(...(await traceDrags(phone, square, paths, 0)));
  }
  const [game, floor] = [frames, squares].map((all) => all.map(({ work }) => work));
  const browsers = frames.map(({ work, script }) => work - script);
  const [slow, slowFloor] = [game, floor].map((work) => percentile(work, 0.99));
  const onTime = (work: number[]) =>
    (100 * work.filter((ms) => ms < FRAME_MS).length) / work.length;
  report(
    `${name}, ${game.length} frames with the CPU slowed ${SLOWED} times: median`,
    median(game),
    'ms',
  );
  report('  99th percentile', slow, 'ms');
  report('  the square’s median', median(floor), 'ms');
  report('  the square’s 99th percentile', slowFloor, 'ms');
  report('  the game’s over the square’s', slow / slowFloor, 'times', { most: 1.4 });
  report('  the game’s frames under 16.7 ms', onTime(game), '%', { least: 99 });
  report('  the square’s', onTime(floor), '%');
  report(
    '  if the game’s script took no time: over the square’s',
    percentile(browsers, 0.99) / slowFloor,
    'times',
  );
  report('    under 16.7 ms', onTime(browsers), '%');
  const slowest = frames.filter(({ work }) => work >= slow);
  const total = (part: keyof Frame) => slowest.reduce((sum, frame) => sum + frame[part], 0);
  report('  script’s share of the slowest hundredth', (100 * total('script')) / total('work'), '%');
}

export async function benchFrames(phone: Phone) {
  const { page, site } = phone;
  const square = await openSquare(phone);
  await compare(phone, square, {
    name: 'Classic',
    open: () => resume(phone, 1n),
    trios: TRIOS,
    restMs: 0,
  });

  await site.startServer();
  async function startMatch() {
    await page.goto('/robots.txt');
    await page.evaluate(() => localStorage.clear());
    await page.goto('/versus');
    await page.getByRole('button', { name: 'Quick match' }).tap();
  }
  // The opponent's turn is played out after each trio. A match is left before its last, after which there is no board.
  await compare(phone, square, {
    name: 'Versus',
    open: startMatch,
    trios: MATCH_TURNS - 1,
    restMs: 1000,
  });
}
