import type { Plugin } from 'vite';

/** Viem can sign transactions that carry blobs or delegations, which the app never sends. They are 1 kB gzipped. */
export const dropBlobs: Plugin = {
  name: 'drop-blobs',
  transform: {
    filter: { id: /viem\/_esm\/utils\/transaction\/serializeTransaction\.js$/ },
    handler: (code) =>
      code.replace(
        /return serializeTransactionEIP(4844|7702)\(.*/g,
        "throw new Error('Type not built in');",
      ),
  },
};
