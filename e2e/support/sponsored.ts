import { test as base } from './test.ts';

/** The site has its server, and no player's wallet holds any CELO. */
export const test = base.extend<{ sponsor: void }>({
  sponsor: [
    async ({ world, site }, use) => {
      await site.startServer();
      for (const address of world.accounts.slice(1, 4))
        await world.client.setBalance({ address, value: 0n });
      await use();
    },
    { auto: true },
  ],
});
