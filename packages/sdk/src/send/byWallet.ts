import { formatTransactionRequest, toHex, type Hash } from 'viem';
import { getCallsStatus, getTransactionCount, sendCalls } from 'viem/actions';
import type { Wallet } from '../blokaz.ts';
import { explainError } from '../errors.ts';
import type { Step } from './action.ts';
import { saveFlight, simulate, type Sender, type Sending } from './sending.ts';
import { switchWallet } from './switchWallet.ts';
import { watchRequest, watchSaved, type Reply } from './watchWallet.ts';

/** Extra gas for paying the fee in a stablecoin, which some wallets do on their own. USDC needs the most. */
const FEE_TOKEN_GAS = 128_000n;
/** A bare "not found" or "not available" is left out: a node may say so of a batch that the wallet has sent. */
const UNSUPPORTED =
  /not (support|implement)|unsupported|unknown (rpc )?method|(method|wallet_sendCalls).*(not (available|found)|does not exist)/i;

/** The sendings that have already made a request to the wallet. Only the first request may be a batch. */
const batched = new WeakSet<Sending>();

const requestOf = ({ to, data, value }: Step): Pick<Step, 'to' | 'data'> & { value?: bigint } => ({
  to,
  data,
  value: value === 'all' ? undefined : value,
});

/**
 * Asks the wallet for one transaction. It avoids viem's `sendTransaction`, which after some errors
 * asks the wallet a second time.
 */
async function askOne(
  { blokaz }: Sending,
  wallet: Wallet,
  step: Step,
  gas: bigint,
): Promise<Reply> {
  const { chain } = blokaz.client;
  const request = formatTransactionRequest({
    ...requestOf(step),
    from: wallet.account.address,
    gas: (gas * 13n) / 10n + FEE_TOKEN_GAS,
  });
  const hash: Hash = await wallet.request(
    {
      method: 'eth_sendTransaction',
      params: [{ ...request, ...(chain && { chainId: toHex(chain.id) }) }],
    } as never,
    { retryCount: 0 },
  );
  return { hash };
}

/**
 * Asks the wallet for several steps as one batch. There is no reliable way to ask whether a wallet supports
 * batches, so this just tries. A batch is not atomic: any of its steps may be left undone.
 */
async function askBatch({ blokaz }: Sending, wallet: Wallet, steps: Step[]): Promise<Reply> {
  try {
    const batch = await sendCalls(wallet, {
      chain: blokaz.client.chain,
      calls: steps.map(requestOf),
    });
    return {
      async readEnding() {
        const { status = 'failure' } = await getCallsStatus(wallet, batch);
        return status === 'pending' ? undefined : status;
      },
    };
  } catch (error) {
    const isUnsupported =
      explainError(error).code !== 'rejected' && UNSUPPORTED.test((error as Error).message);
    if (isUnsupported) return { isUnsupported };
    throw error;
  }
}

/** Sends with the player's own wallet, which shows a prompt, picks its own nonce, and may never report the result. */
export const byWallet: Sender = {
  async send(sending, due) {
    const { blokaz, wallet, order } = sending;
    const [gas, nonce] = await Promise.all([
      simulate(sending, due),
      getTransactionCount(blokaz.client, { address: order.from, blockTag: 'pending' }),
    ]);
    if (gas === undefined) return;
    await switchWallet(sending, wallet);

    // No batch if an earlier request may still be in the wallet: a second approval could let both requests pay.
    const isBatch = due.length > 1 && !batched.has(sending) && !order.hasLooseEnd;
    batched.add(sending);
    const steps = isBatch ? due : due.slice(0, 1);
    const part = isBatch ? 1 : sending.steps.length - sending.skipped - due.length + 1;
    saveFlight(sending, { steps, nonce, hashes: [], at: Date.now() });
    const asked = steps.map((index) => sending.steps[index]!);
    const reply = isBatch
      ? askBatch(sending, wallet, asked)
      : askOne(sending, wallet, asked[0]!, gas);
    await watchRequest(sending, reply, [
      part,
      isBatch ? 1 : sending.steps.length - sending.skipped,
    ]);
  },

  resume: watchSaved,
};
