import type { Plugin } from 'vite';

/** Viem's `call` carries contracts for deployless calls, which the app never makes. They are 2 kB gzipped. */
export const dropBytecode: Plugin = {
  name: 'drop-bytecode',
  transform: {
    filter: { id: /viem\/_esm\/constants\/contracts\.js$/ },
    handler: (code) => code.replace(/'0x[\da-f]{200,}'/g, "'0x'"),
  },
};
