import type { Address } from 'viem';
import { useConnection } from 'wagmi';

/** The connected player's address. */
export function usePlayer(): Address | undefined {
  const { address, status } = useConnection();
  return status === 'connected' ? address : undefined;
}
