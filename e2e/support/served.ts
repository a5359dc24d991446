import { test as base } from './test.ts';

/** The site has its server, as a deployment does. */
export const test = base.extend<{ server: void }>({
  server: [({ site }, use) => site.startServer().then(use), { auto: true }],
});
