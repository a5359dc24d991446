import type { Chain } from 'viem';
import { anvil, celo, celoSepolia } from 'viem/chains';

export type NetworkName = 'celo' | 'celo-sepolia' | 'local';

export const NETWORKS: Record<NetworkName, Chain> = {
  celo,
  'celo-sepolia': celoSepolia,
  local: { ...anvil, name: 'Blokaz local', nativeCurrency: celo.nativeCurrency },
};

const USDC = { name: 'USDC', version: '2' };
const USDT = { name: 'Tether USD', version: '1' };
const USDM = { name: 'Mento Dollar', version: '3' };

/** Each stablecoin's EIP-712 domain, by chain id and address. None of these tokens has a function that returns it. */
export const PERMIT_DOMAINS: Record<number, Record<string, { name: string; version: string }>> = {
  42_220: {
    '0xceba9300f2b948710d2653dd7b07f33a8b32118c': USDC,
    '0x48065fbbe25f71c9282ddf5e1cd6d6a887483d5e': USDT,
    '0x765de816845861e75a25fca122bb6898b8b1282a': USDM,
  },
  11_142_220: {
    '0x01c5c0122039549ad1493b8220cabedd739bc44e': USDC,
    '0xd077a400968890eacc75cdc901f0356c943e4fdb': USDT,
    '0xde9e4c3ce781b4ba68120d6261cbad65ce0ab00b': USDM,
  },
};
