import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { WagmiContext } from 'wagmi';
import { queryClient } from '../network/useRead.ts';
import { wagmiConfig } from '../player/wallets.ts';

/** Not `WagmiProvider`, which would reconnect each time a screen mounts one. */
export function ChainProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <WagmiContext value={wagmiConfig}>
      <QueryClientProvider client={queryClient}>{children}</QueryClientProvider>
    </WagmiContext>
  );
}
