import { test as base } from './served.ts';

/** The site has its server, and no player's wallet holds any CELO. */
export const test = base.extend<{ noCelo: void }>({
  noCelo: [
    async ({ world }, use) => {
      for (const address of world.accounts.slice(1, 4))
        await world.client.setBalance({ address, value: 0n });
      await use();
    },
    { auto: true },
  ],
});
