import { encodeFunctionData, type Hash } from 'viem';
import { getTransactionCount, getTransactionReceipt, sendTransaction } from 'viem/actions';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { BlokazError, explainError } from '../errors.ts';
import { estimate, type Call, type SendOptions } from './call.ts';
import { poll, timeout } from './poll.ts';

const WALLET_PATIENCE_MS = 90_000;
/** A key sends again with no prompt, so it gives a dropped transaction up sooner. */
const KEY_PATIENCE_MS = 6000;
/** Room for paying the fee in a stablecoin, which some wallets add by themselves. */
const FEE_TOKEN_GAS = 80_000n;

/** Sends a call and waits until the contract shows it. */
export async function sendOne(
  blokaz: Blokaz,
  wallet: Wallet,
  call: Call,
  { onSent }: SendOptions,
): Promise<Hash | undefined> {
  const { client } = blokaz;
  const isKey = wallet.account.type === 'local';
  const [gas, nonce] = await Promise.all([
    estimate(blokaz, wallet, call),
    // Not the pending count: sending again must replace a stuck transaction, not queue behind it.
    isKey ? getTransactionCount(client, { address: wallet.account.address }) : undefined,
  ]);
  const hash = await sendTransaction(wallet, {
    chain: client.chain ?? null,
    to: call.address,
    data: encodeFunctionData(call),
    value: call.value,
    gas: (gas * 13n) / 10n + (isKey ? 0n : FEE_TOKEN_GAS),
    nonce,
  });
  onSent?.(hash);

  const outcome = await poll(blokaz, isKey ? KEY_PATIENCE_MS : WALLET_PATIENCE_MS, async () => {
    const isDone = await call.isDone();
    const receipt = await getTransactionReceipt(client, { hash }).catch(() => undefined);
    // A wallet may replace the transaction with a quicker one, whose hash we never learn.
    if (isDone) return { isDone, hash: receipt?.status === 'success' ? hash : undefined };
    return receipt?.status === 'reverted' && { isDone };
  });
  if (!outcome) throw timeout();
  if (outcome.isDone) return outcome.hash;
  throw await estimate(blokaz, wallet, call).then(
    () =>
      new BlokazError(
        'unknown',
        'The transaction failed, and cost only its network fee. Try again.',
      ),
    explainError,
  );
}
