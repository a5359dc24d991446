import type { Address } from 'viem';
import type { Genesis } from '../genesis.ts';
import type { State } from '../state.ts';
import { storageOf } from './storage.ts';

/** The storage slot in which an ERC-1967 proxy keeps its implementation's address. */
const IMPLEMENTATION = {
  slot: 0x360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbcn,
};

/** The proxies that will get this release's code. A proxy that its owner has pointed at other code is left alone. */
export function proxiesToMigrate(state: State, genesis: Genesis): Address[] {
  const { BlokzGame, BlokzDuel } = genesis.addresses;
  return [BlokzGame, BlokzDuel].filter(
    (proxy) =>
      storageOf(state, proxy).read(IMPLEMENTATION) ===
      storageOf(genesis, proxy).read(IMPLEMENTATION),
  );
}
