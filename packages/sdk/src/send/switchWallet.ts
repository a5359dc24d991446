import { withTimeout } from 'viem';
import { addChain, getChainId, switchChain } from 'viem/actions';
import type { Wallet } from '../blokaz.ts';
import { BlokazError, explainError, problem } from '../errors.ts';
import { blocksToMs } from '../lag.ts';
import type { Sending } from './sending.ts';

/** How long the wallet has to report its chain, and how long the player has to answer a request to switch. */
const PATIENCE_BLOCKS = { chain: 10, prompt: 60 };

/** Switches the wallet to our chain, first adding the chain to the wallet if necessary. */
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
      // Not every wallet uses the standard error code for an unknown chain. So unless the player declined or the
      // wallet is busy, assume that the chain is unknown and add it.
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
