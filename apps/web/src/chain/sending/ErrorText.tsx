import { formatMoment } from '@blokaz/look';
import type { BlokazError } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { useIsMiniPay } from '../wallets/player.ts';

/** An error's sentence. MiniPay pays fees in a stablecoin, so its players are not told to get CELO. */
export function ErrorText({ error }: { error: BlokazError & { until?: number } }): ReactNode {
  const until = error.until ? ` It starts again on ${formatMoment(error.until)}.` : '';
  return useIsMiniPay() && error.code === 'no-funds'
    ? 'There is not enough in your wallet to pay the network fee. Add a little and try again.'
    : error.message + until;
}
