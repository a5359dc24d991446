import {
  test as base,
  expect,
  type BrowserContextOptions,
  type Locator,
  type Page,
} from '@playwright/test';
import { startWorld, type World } from '../../packages/sdk/test/world.ts';
import { Board } from './board.ts';
import { IS_LAGGING, lagPage } from './lag.ts';
import { serve, type Site } from './site.ts';
import { TestWallet } from './wallet.ts';

export { expect };

/** `SHOTS=360x640` takes a picture at that size of each thing that a test presses or sees. */
const SHOTS = process.env.SHOTS?.split('x').map(Number);

/** The link that a shared message ends with. */
export const linkIn = (message: string) => message.split(' ').at(-1)!;

export interface Player {
  page: Page;
  board: Board;
  wallet: TestWallet;
  /** Clicks the button or link with this name. */
  press(name: string | RegExp): Promise<void>;
  /** Presses this, and then the button of the same name in the sheet that asks, which may take a moment to open. */
  pressAndConfirm(name: string): Promise<void>;
  /** Presses this, and returns what that puts on the clipboard. */
  pressToCopy(name: string): Promise<string>;
  sees(text: string | RegExp): Promise<void>;
  /** Presses this, refuses the wallet's prompt, and must be told so. Later prompts are confirmed. */
  decline(name: string): Promise<void>;
  connect(): Promise<void>;
}

interface DeviceOptions extends BrowserContextOptions {
  isMiniPay?: boolean | 'late';
  isKnownAdult?: boolean;
  /** Its player has chosen in Settings to do without the sponsor, so the wallet sends transactions. */
  paysOwnFees?: boolean;
}

interface Fixtures {
  world: World;
  reducedMotion: 'reduce' | 'no-preference';
  site: Site;
  siteUrl: string;
  /** A new device, with the wallet of the chain's account `number`. */
  device(number?: number, options?: DeviceOptions): Promise<Player>;
  /** A new device, connected, at this address. */
  visit(number: number, path: string, options?: DeviceOptions): Promise<Player>;
}

/** Each test has a chain and a site of its own, and fails on any uncaught error or breach of the CSP. */
export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async world({}, use) {
    const world = await startWorld();
    await use(world);
    await world.stop();
  },

  async site({ world }, use) {
    const site = await serve(world);
    await use(site);
    await site.stop();
  },

  reducedMotion: ['reduce', { option: true }],

  siteUrl: ({ site }, use) => use(site.url),

  async device({ browser, world, siteUrl, reducedMotion }, use, info) {
    let shots = 0;
    const faults: string[] = [];
    await use(
      async (number = 1, { isMiniPay, isKnownAdult = true, paysOwnFees, ...options } = {}) => {
        const context = await browser.newContext({
          baseURL: siteUrl,
          ...(SHOTS && { viewport: { width: SHOTS[0]!, height: SHOTS[1]! } }),
          // Effects take a tenth of the tests' time. `hand.spec.ts` and `screens.spec.ts` play with them.
          reducedMotion,
          permissions: ['clipboard-read', 'clipboard-write'],
          ...options,
        });
        context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
        context.on(
          'console',
          (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()),
        );
        if (IS_LAGGING) await context.addInitScript(lagPage);
        const wallet = new TestWallet(world, world?.accounts[number]);
        wallet.paysOwnFees = paysOwnFees;
        wallet.isKnownAdult = isKnownAdult;
        await wallet.install(context, isMiniPay);
        const page = await context.newPage();
        async function shoot(subject: Locator) {
          if (!SHOTS) return;
          await subject.scrollIntoViewIfNeeded().catch(() => undefined);
          const path = info.outputPath(`${String(++shots).padStart(2, '0')}.png`);
          await page.screenshot({ path, animations: 'disabled' });
        }
        async function press(name) {
          const inReach = page.locator('dialog[open], body:not(:has(dialog[open]))');
          const control = inReach
            .getByRole('button', { name, exact: true })
            .or(inReach.getByRole('link', { name, exact: true }))
            .last();
          await shoot(control);
          await control.click();
        }
        async function sees(text) {
          await expect(page.getByText(text).first()).toBeVisible();
          await shoot(page.getByText(text).first());
        }
        return {
          page,
          wallet,
          press,
          board: new Board(page),
          sees,
          async pressAndConfirm(name) {
            await press(name);
            await expect(
              page.getByRole('dialog').getByRole('button', { name, exact: true }),
            ).toBeVisible();
            await press(name);
          },
          async pressToCopy(name) {
            const paste = () => page.evaluate(() => navigator.clipboard.readText());
            // A browser's pages share one clipboard, which may hold what an earlier test copied.
            await page.evaluate(() => navigator.clipboard.writeText(''));
            await press(name);
            await expect.poll(paste).not.toBe('');
            return paste();
          },
          async decline(name) {
            wallet.answer = 'refuse';
            await press(name);
            await sees('You declined in your wallet');
            wallet.answer = 'confirm';
          },
          async connect() {
            await press('Connect wallet');
            await press('Test Wallet');
            await expect(page.getByRole('dialog', { name: 'Connect a wallet' })).toBeHidden();
          },
        };
      },
    );
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  async visit({ device }, use) {
    await use(async (number, path, options) => {
      const player = await device(number, options);
      await player.page.goto(path);
      await player.connect();
      return player;
    });
  },
});
