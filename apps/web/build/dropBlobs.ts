import type { Plugin } from 'vite';

/** Viem can sign transactions that carry blobs, which Celo does not take. That code is 1 kB gzipped. */
export const dropBlobs: Plugin = {
  name: 'drop-blobs',
  transform: {
    filter: { id: /viem\/_esm\/utils\/transaction\/serializeTransaction\.js$/ },
    handler: (code) =>
      code.replace(
        /return serializeTransactionEIP4844\(.*/,
        "throw new Error('Celo takes no blobs');",
      ),
  },
};
