import { withTimeout } from 'viem';
import { addChain, getChainId, switchChain } from 'viem/actions';
import type { Wallet } from '../blokaz.ts';
import { BlokazError, explainError, problem } from '../errors.ts';
import { blocksToMs } from '../lag.ts';
import type { Sending } from './sending.ts';

/** How long a wallet has to name its chain, and the player to answer a request to switch. */
const PATIENCE_BLOCKS = { chain: 10, prompt: 60 };

/** Puts the wallet on our chain, and teaches it the chain if need be. */
export async function switchWallet(
  sending: Pick<Sending, 'blokaz' | 'onProgress'>,
  wallet: Wallet,
): Promise<void> {
  const { chain } = sending.blokaz.client;
  const isOnChain = (): Promise<boolean> =>
    withTimeout(() => getChainId(wallet), {
      timeout: blocksToMs(sending.blokaz, PATIENCE_BLOCKS.chain),
    }).then(
      (id) => id === chain?.id,
      () => false,
    );
  if (!chain || (await isOnChain())) return;

  sending.onProgress?.({ stage: 'asking' });
  const ask = (): Promise<void> =>
    switchChain(wallet, chain).catch(async (error) => {
      // Not every wallet uses the code for an unknown chain, so all but a refusal is taken as one.
      if (['rejected', 'wallet-busy'].includes(explainError(error).code)) throw error;
      await addChain(wallet, { chain });
      await switchChain(wallet, chain);
    });
  try {
    await withTimeout(ask, { timeout: blocksToMs(sending.blokaz, PATIENCE_BLOCKS.prompt) });
    if (!(await isOnChain())) throw new Error('The wallet still names another chain');
  } catch (cause) {
    const error = explainError(cause);
    if (error.code === 'wallet-busy') throw error;
    const reason = error.code === 'rejected' ? 'rejected.switch' : 'wrong-chain.switch';
    throw new BlokazError(problem(reason, { network: chain.name }), { cause });
  }
}
