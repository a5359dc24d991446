import type { Blokaz, Wallet } from '../blokaz.ts';
import { explainError } from '../errors.ts';
import { estimate, type Call, type SendOptions, type Sent } from './call.ts';
import { sendBatch } from './sendBatch.ts';
import { sendOne } from './sendOne.ts';
import { switchWallet } from './switchWallet.ts';

/** Refuses a call that is bound to fail before any earlier one is paid for. */
async function rehearse(blokaz: Blokaz, wallet: Wallet, call: Call): Promise<void> {
  await estimate(blokaz, wallet, call).catch((cause) => {
    const error = explainError(cause);
    // The token will object until its approval has been sent.
    if (error.code !== 'unknown') throw error;
  });
}

/**
 * The one way to send: makes the calls in order, as one batch where the wallet can. What the chain
 * shows as done is never sent again, so an action is safe to repeat. It throws a `BlokazError`.
 */
export async function send(
  blokaz: Blokaz,
  wallet: Wallet,
  calls: Call[],
  options: SendOptions,
): Promise<Sent> {
  try {
    const done = await Promise.all(calls.map((call) => call.isDone()));
    const due = calls.filter((_, index) => !done[index]);
    const isKey = wallet.account.type === 'local';
    if (due.length > 1) await Promise.all(due.map((call) => rehearse(blokaz, wallet, call)));
    if (due.length > 0 && !isKey) await switchWallet(blokaz, wallet);
    if (due.length > 1 && !isKey) await sendBatch(blokaz, wallet, due);

    const sent: Sent = {};
    for (const call of due) {
      if (due.length > 1 && (await call.isDone())) continue;
      sent.hash = await sendOne(blokaz, wallet, call, options).catch(async (error) => {
        // An earlier try, or another tab, may have got there first.
        if (await call.isDone().catch(() => false)) return undefined;
        throw error;
      });
    }
    return sent;
  } catch (error) {
    throw explainError(error);
  }
}
