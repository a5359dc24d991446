import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import which from 'which';
import { run } from './run.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

const SHELL = 'chromium-headless-shell';

export const CHROMIUM_ARGS = ['--disable-background-networking'];

export function findChromium(): string | undefined {
  const paths = [
    process.env.CHROMIUM,
    ...NAMES.map((name) => which.sync(name, { nothrow: true })),
    chromium.executablePath(),
  ];
  return paths.find((path) => path && existsSync(path)) ?? undefined;
}

/** Chromium with no windows runs the tests in a quarter less time, but it shows no notifications. */
export const findHeadlessShell = (): string | undefined =>
  process.env.CHROMIUM ?? which.sync(SHELL, { nothrow: true }) ?? undefined;

/** Installs Debian's Chromium where that needs no password, and Playwright's anywhere else. */
export async function ensureChromium(): Promise<void> {
  const isMissing = !findChromium() || !findHeadlessShell();
  if (isMissing && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    await run('apt-get', 'update', '-qq');
    await run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium', SHELL);
  }
  if (!findChromium()) await run('playwright', 'install', 'chromium');
}
