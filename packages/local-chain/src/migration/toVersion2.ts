import type { Genesis } from '../genesis.ts';
import type { State } from '../state.ts';
import { proxiesToMigrate } from './proxies.ts';
import { storageOf } from './storage.ts';

const GUARDIAN = {
  slot: 0x13ed6caa55b507c13ccf3ae0cbe93c09e742a50fd327a6e7bfee543a66343a00n,
  bits: 160,
};

/** Version 1, from release 0.1, has no guardian. This gives it the same guardian as a new chain. */
export function toVersion2(state: State, genesis: Genesis): void {
  for (const proxy of proxiesToMigrate(state, genesis))
    storageOf(state, proxy).write(GUARDIAN, storageOf(genesis, proxy).read(GUARDIAN));
}
