import { keccak256, type LocalAccount } from 'viem';
import {
  estimateFeesPerGas,
  getBalance,
  getChainId,
  getTransactionCount,
  sendRawTransaction,
} from 'viem/actions';
import { explainError } from '../errors.ts';
import { blocksToMs } from '../lag.ts';
import { checkPending, type PendingState } from './checkPending.ts';
import type { InFlight } from './order.ts';
import {
  checkPatience,
  explainRevert,
  rest,
  saveFlight,
  simulate,
  type Sender,
  type Sending,
} from './sending.ts';

type Fees = NonNullable<InFlight['fees']>;

/** A key signs again with no prompt, so it gives a transaction only this long. */
const RESEND_BLOCKS = 5;
/** However often it is replaced, a transaction offers no more than this many times the going fee. */
const MAX_FEE_FACTOR = 4n;
/** With no key to sign again, a flight is watched for this long. */
const FORGET_BLOCKS = 60;

const max = (a: bigint, b: bigint): bigint => (a > b ? a : b);

/** Nodes take a replacement only if both of its fees are a tenth higher. This makes them a quarter. */
function outbid(market: Fees, before: Fees | undefined): Fees {
  if (!before) return market;
  const raise = (name: keyof Fees): bigint => max(market[name], (before[name] * 5n) / 4n + 1n);
  const fees = {
    maxFeePerGas: raise('maxFeePerGas'),
    maxPriorityFeePerGas: raise('maxPriorityFeePerGas'),
  };
  return fees.maxFeePerGas > market.maxFeePerGas * MAX_FEE_FACTOR ? before : fees;
}

/** Watches the flight for a while. It gives `open` if that is still all there is to say. */
async function watch(sending: Sending, blockCount: number): Promise<PendingState> {
  for (const since = Date.now(); ; await rest(sending, since)) {
    const state = await checkPending(sending, sending.flight!).catch(() => undefined);
    if (state === 'reverted') await explainRevert(sending, sending.flight!.steps[0]!);
    if (state && state !== 'open') sending.flight = undefined;
    if (!sending.flight || Date.now() - since >= blocksToMs(sending.blokaz, blockCount))
      return state ?? 'open';
  }
}

/** Signs the step, saves it and hands it to the node. Returns how many blocks to give it. */
async function launch(sending: Parameters<Sender['send']>[0], due: number[]): Promise<number> {
  const { blokaz, wallet, order, flight: before } = sending;
  const { client } = blokaz;
  const { to, data, value, keep = 0n } = sending.steps[due[0]!]!;
  const [needed, count, market, balance, chainId] = await Promise.all([
    simulate(sending, due),
    // A play key replaces whatever of its own is stuck. Any other key queues behind its other business.
    getTransactionCount(client, {
      address: order.from,
      blockTag: sending.isPlayKey ? 'latest' : 'pending',
    }),
    estimateFeesPerGas(client),
    value === 'all' ? getBalance(client, { address: order.from }) : 0n,
    client.chain?.id ?? getChainId(client),
  ]);
  if (needed === undefined) return 0;

  // A later nonce is taken only once `checkPending` has shown the last to be lost, so only one can land.
  const nonce = Math.min(count, before?.nonce ?? count);
  const fees = outbid(market, before?.fees);
  const gas = value === 'all' ? needed : (needed * 13n) / 10n;
  const serializedTransaction = await (wallet.account as LocalAccount).signTransaction({
    chainId,
    to,
    data,
    gas,
    nonce,
    ...fees,
    value: value === 'all' ? max(0n, balance - keep - gas * fees.maxFeePerGas) : value,
  });
  const hash = keccak256(serializedTransaction);
  const hashes = [...new Set([...(before?.hashes ?? []), hash])];
  saveFlight(sending, { steps: [due[0]!], nonce, hashes, fees, at: Date.now() });
  sending.onProgress?.({ stage: 'sent', hash });
  try {
    await sendRawTransaction(wallet, { serializedTransaction });
    sending.onSent?.(hash);
  } catch (cause) {
    if (explainError(cause).code === 'no-funds') {
      // The contract refuses most actions a second time, and their player must be free to use a wallet.
      sending.flight = order.canHappenTwice ? before : undefined;
      throw cause;
    }
    // Another transaction of this key has the nonce. A play key outbids it, and any other takes the next.
    if (/replacement.*underpriced/i.test(String(cause)) && fees !== before?.fees) {
      if (!sending.isPlayKey && !before) sending.flight = undefined;
      return 0;
    }
    // Whatever else the node said, the transaction may have got through.
  }
  return RESEND_BLOCKS;
}

/** A key that signs here: it picks its own nonce and fee, and replaces a transaction that is stuck. */
export const byKey: Sender = {
  async send(sending, due) {
    const since = Date.now();
    do {
      checkPatience(sending, since);
      const blockCount = await launch(sending, due).catch((error) => {
        if (sending.flight && explainError(error).code === 'offline') return RESEND_BLOCKS;
        throw error;
      });
      if (sending.flight) await watch(sending, blockCount);
    } while (sending.flight);
  },

  async resume(sending) {
    sending.onProgress?.({ stage: 'sent', hash: sending.flight!.hashes.at(-1) });
    // Another tab may have sent it only a moment ago.
    const age = Math.abs(Date.now() - sending.flight!.at) / blocksToMs(sending.blokaz, 1);
    await watch(sending, sending.wallet ? RESEND_BLOCKS - age : FORGET_BLOCKS);
    // It may still land, so it is seen to its end here, where an outage is waited out.
    const { wallet, flight } = sending;
    if (wallet && flight) await byKey.send(Object.assign(sending, { wallet }), flight.steps);
  },
};
