import type { Addresses } from '@blokaz/sdk';
import { readFileSync } from 'node:fs';
import type { Address } from 'viem';
import type { Accounts } from './state.ts';

/** What the deploy script leaves on an empty chain. The build records it, so that playing needs no compiler. */
export interface Genesis {
  addresses: Addresses &
    Record<'USDC' | 'USDm' | 'Forwarder' | 'Parents' | 'Beacon' | 'BlokzArena', Address> &
    Record<'Fuel' | 'FeeCurrencyDirectory', Address>;
  accounts: Accounts;
}

/** @param dist The build's output folder. */
export function readGenesis(dist: URL): Genesis {
  return JSON.parse(readFileSync(new URL('genesis.json', dist), 'utf8'));
}
