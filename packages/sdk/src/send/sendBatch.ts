import { encodeFunctionData } from 'viem';
import { getCallsStatus, sendCalls } from 'viem/actions';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { explainError } from '../errors.ts';
import type { Call } from './call.ts';
import { poll, timeout } from './poll.ts';

const PATIENCE_MS = 90_000;
/** Farcaster's wallet calls a slow batch failed, so a failure is given this long to turn out otherwise. */
const DOUBT_MS = 8000;
const UNSUPPORTED =
  /not (support|implement|available|found)|unsupported|does not exist|unknown (rpc )?method/i;

/**
 * Offers the calls as one EIP-5792 batch, and returns once nothing more will come of it. Wallets
 * cannot be asked whether they batch, and do not batch atomically, so any of the calls may be left.
 */
export async function sendBatch(blokaz: Blokaz, wallet: Wallet, calls: Call[]): Promise<void> {
  const areDone = async (): Promise<boolean> =>
    (await Promise.all(calls.map((call) => call.isDone()))).every(Boolean);
  const batch = await sendCalls(wallet, {
    chain: blokaz.client.chain,
    calls: calls.map((call) => ({
      to: call.address,
      data: encodeFunctionData(call),
      value: call.value,
    })),
  }).catch((error: Error) => {
    if (explainError(error).code === 'rejected') throw error;
    return error;
  });
  if (batch instanceof Error && UNSUPPORTED.test(batch.message)) return;

  if (!(batch instanceof Error)) {
    const hasEnded = async (): Promise<boolean> =>
      (await areDone()) || (await getCallsStatus(wallet, batch)).status !== 'pending';
    if (!(await poll(blokaz, PATIENCE_MS, hasEnded))) throw timeout();
  }
  await poll(blokaz, DOUBT_MS, areDone);
}
