import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { startWorld, type World } from '../../packages/sdk/test/world.ts';
import { Board } from './board.ts';
import { serve } from './site.ts';
import { TestWallet } from './wallet.ts';

export { expect };

export interface Player {
  page: Page;
  board: Board;
  wallet: TestWallet;
  /** Clicks the button or link with this name. */
  press(name: string | RegExp): Promise<void>;
  sees(text: string | RegExp): Promise<void>;
  /** Presses this, refuses the wallet's prompt, and must be told so. Later prompts are confirmed. */
  decline(name: string): Promise<void>;
  connect(): Promise<void>;
}

interface Fixtures {
  world: World;
  siteUrl: string;
  /** A new device, with the wallet of the chain's account `number`. */
  device(
    number?: number,
    options?: BrowserContextOptions & { isMiniPay?: boolean | 'late' },
  ): Promise<Player>;
  /** A new device, connected, at this address. */
  visit(number: number, path: string): Promise<Player>;
}

/** Each test has a chain and a site of its own, and fails on any uncaught error or breach of the CSP. */
export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async world({}, use) {
    const world = await startWorld();
    await use(world);
    await world.stop();
  },

  async siteUrl({ world }, use) {
    const site = await serve(world);
    await use(site.url);
    site.stop();
  },

  async device({ browser, world, siteUrl }, use) {
    const faults: string[] = [];
    await use(async (number = 1, { isMiniPay, ...options } = {}) => {
      const context = await browser.newContext({
        baseURL: siteUrl,
        permissions: ['clipboard-read', 'clipboard-write'],
        ...options,
      });
      context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
      context.on(
        'console',
        (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()),
      );
      const wallet = new TestWallet(world, world.accounts[number]!);
      await wallet.install(context, isMiniPay);
      const page = await context.newPage();
      const press = (name) =>
        page
          .getByRole('button', { name, exact: true })
          .or(page.getByRole('link', { name, exact: true }))
          .last()
          .click();
      const sees = (text) => expect(page.getByText(text).first()).toBeVisible();
      return {
        page,
        wallet,
        press,
        board: new Board(page),
        sees,
        async decline(name) {
          wallet.answer = 'refuse';
          await press(name);
          await sees('You declined in your wallet');
          wallet.answer = 'confirm';
        },
        async connect() {
          await press('Connect wallet');
          await press('Test Wallet');
          await expect(page.getByRole('dialog')).toBeHidden();
        },
      };
    });
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  async visit({ device }, use) {
    await use(async (number, path) => {
      const player = await device(number);
      await player.page.goto(path);
      await player.connect();
      return player;
    });
  },
});
