import type { Wallet } from '../blokaz.ts';
import { blocksToMs } from '../lag.ts';
import type { Progress } from './order.ts';
import type { Sending } from './sending.ts';
import { switchWallet } from './switchWallet.ts';
import { UNSURE_BLOCKS } from './verdict.ts';

/**
 * Asks the wallet for a signature and waits for it. A page cannot tell whether the wallet is showing a prompt, so
 * after `UNSURE_BLOCKS` with no answer it reports the stage `unsure`.
 */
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
