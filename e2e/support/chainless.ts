import { test as base } from './test.ts';

/** The site alone, with no chain or server, for what is played wholly on the device. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  world: ({}, use) => use(undefined),
});
