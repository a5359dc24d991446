import type { Wallet } from '../blokaz.ts';
import { blocks, type Job } from './sending.ts';
import type { Progress } from './order.ts';
import { switchWallet } from './switchWallet.ts';
import { UNSURE_BLOCKS } from './verdict.ts';

/** Waits for a signature. A page cannot see into a wallet, so in time it says that it is unsure. */
export async function askToSign<T>(
  job: Pick<Job, 'blokaz' | 'onProgress' | 'signal'> & { wallet: Wallet },
  part: Progress['part'],
  sign: () => Promise<T>,
): Promise<T> {
  if (job.wallet.account.type === 'local') return sign();
  await switchWallet(job, job.wallet);
  job.onProgress?.({ stage: 'asking', part });
  const doubt = setTimeout(() => job.onProgress?.({ stage: 'unsure' }), blocks(job, UNSURE_BLOCKS));
  const signed = await sign().finally(() => clearTimeout(doubt));
  job.signal?.throwIfAborted();
  return signed;
}
