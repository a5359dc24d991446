import type { Chain } from 'viem';
import { anvil, celo, celoSepolia } from 'viem/chains';

export type NetworkName = 'celo' | 'celo-sepolia' | 'local';

export const NETWORKS: Record<NetworkName, Chain> = {
  celo,
  'celo-sepolia': celoSepolia,
  local: { ...anvil, name: 'Blokaz local', nativeCurrency: celo.nativeCurrency },
};
