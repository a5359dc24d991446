import { chromium, type Browser, type CDPSession, type Page } from '@playwright/test';
import { Board } from '../e2e/support/board.ts';
import { serve, type Site } from '../e2e/support/site.ts';
import type { World } from '../packages/sdk/test/world.ts';
import { CHROMIUM_ARGS, ensureChromium, findChromium } from '../scripts/chromium.ts';

export interface Phone {
  url: string;
  site: Site;
  browser: Browser;
  page: Page;
  board: Board;
  devtools: CDPSession;
}

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  serviceWorkers: 'block',
} as const;

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Serves the local build, and runs a benchmark on a 360×640 touch screen of pixel ratio 2. */
export async function onPhone(
  world: World,
  bench: (phone: Phone) => Promise<void>,
  args: string[] = [],
) {
  await ensureChromium();
  const site = await serve(world);
  const { url, stop } = site;
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [...CHROMIUM_ARGS, ...args],
  });
  try {
    const page = await browser.newPage({
      baseURL: url,
      ...PHONE,
    });
    await bench({
      url,
      site,
      browser,
      page,
      board: new Board(page),
      devtools: await page.context().newCDPSession(page),
    });
  } finally {
    await browser.close();
    await stop();
  }
}
