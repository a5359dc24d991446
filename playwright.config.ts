import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium, findHeadlessShell } from './scripts/chromium.ts';

/** A test's page lives for seconds, so optimising its scripts costs more than it saves. Nobody hears or sees it. */
const FRUGAL = ['--js-flags=--no-turbofan --no-maglev', '--disable-audio-output', '--disable-gpu'];

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test spends much of its time waiting for blocks, so two cores carry three.
  workers: 3,
  timeout: 150_000,
  expect: { timeout: 25_000 },
  reporter: 'list',
  use: {
    viewport: { width: 424, height: 695 },
    actionTimeout: 25_000,
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    // Tracing takes a sixth of the tests' time, which CI cannot spare, and filming would take more.
    trace: process.env.CI ? 'off' : { mode: 'retain-on-failure', screenshots: false },
    launchOptions: {
      executablePath: findHeadlessShell() ?? findChromium(),
      args: [...CHROMIUM_ARGS, ...FRUGAL],
    },
  },
});
