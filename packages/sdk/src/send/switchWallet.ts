import { addChain, getChainId, switchChain } from 'viem/actions';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { BlokazError, explainError } from '../errors.ts';

/** Puts the wallet on our chain, and teaches it the chain if need be. */
export async function switchWallet({ client }: Blokaz, wallet: Wallet): Promise<void> {
  const chain = client.chain;
  if (!chain || (await getChainId(wallet).catch(() => undefined)) === chain.id) return;
  try {
    await switchChain(wallet, chain).catch(async (error) => {
      // Not every wallet uses the code for an unknown chain, so all but a refusal is taken as one.
      if (explainError(error).code === 'rejected') throw error;
      await addChain(wallet, { chain });
      await switchChain(wallet, chain);
    });
  } catch (cause) {
    throw new BlokazError(
      explainError(cause).code === 'rejected' ? 'rejected' : 'wrong-chain',
      `Your wallet did not switch to ${chain.name}. Switch it, and try again.`,
      { cause },
    );
  }
}
