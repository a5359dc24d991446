import type { Wallet } from '../blokaz.ts';
import { blocksToMs } from '../lag.ts';
import type { Progress } from './order.ts';
import type { Sending } from './sending.ts';
import { switchWallet } from './switchWallet.ts';
import { UNSURE_BLOCKS } from './verdict.ts';

/** Waits for a signature. A page cannot see into a wallet, so in time it says that it is unsure. */
export async function askToSign<T>(
  sending: Pick<Sending, 'blokaz' | 'onProgress' | 'signal'> & { wallet: Wallet },
  part: Progress['part'],
  sign: () => Promise<T>,
): Promise<T> {
  if (sending.wallet.account.type === 'local') return sign();
  await switchWallet(sending, sending.wallet);
  sending.onProgress?.({ stage: 'asking', part });
  const doubt = setTimeout(
    () => sending.onProgress?.({ stage: 'unsure' }),
    blocksToMs(sending.blokaz, UNSURE_BLOCKS),
  );
  const signed = await sign().finally(() => clearTimeout(doubt));
  sending.signal?.throwIfAborted();
  return signed;
}
