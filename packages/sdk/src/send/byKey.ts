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

/** How long a transaction may stay pending before it is signed again. It is short because a key needs no prompt. */
const RESEND_BLOCKS = 5;
/** However often a transaction is replaced, its fee never goes above this multiple of the market fee. */
const MAX_FEE_FACTOR = 4n;
/** How long to watch a saved transaction when the key is not available to sign a replacement. */
const FORGET_BLOCKS = 60;

const max = (a: bigint, b: bigint): bigint => (a > b ? a : b);

/**
 * The fees for a replacement transaction. Nodes accept one only if both fees are 10% higher, and this raises them
 * by at least 25%. If that would pass the cap, the previous fees are kept.
 */
function outbid(market: Fees, before: Fees | undefined): Fees {
  if (!before) return market;
  const raise = (name: keyof Fees): bigint => max(market[name], (before[name] * 5n) / 4n + 1n);
  const fees = {
    maxFeePerGas: raise('maxFeePerGas'),
    maxPriorityFeePerGas: raise('maxPriorityFeePerGas'),
  };
  return fees.maxFeePerGas > market.maxFeePerGas * MAX_FEE_FACTOR ? before : fees;
}

/** Polls the transaction in flight for up to `blockCount` blocks. Returns `open` if it may still land. */
async function watch(sending: Sending, blockCount: number): Promise<PendingState> {
  for (const since = Date.now(); ; await rest(sending, since)) {
    const state = await checkPending(sending, sending.flight!).catch(() => undefined);
    if (state === 'reverted') await explainRevert(sending, sending.flight!.steps[0]!);
    if (state && state !== 'open') sending.flight = undefined;
    if (!sending.flight || Date.now() - since >= blocksToMs(sending.blokaz, blockCount))
      return state ?? 'open';
  }
}

/** Signs the first due step, saves it and broadcasts it. Returns how many blocks to wait before resending. */
async function launch(sending: Parameters<Sender['send']>[0], due: number[]): Promise<number> {
  const { blokaz, wallet, order, flight: before } = sending;
  const { client } = blokaz;
  const { to, data, value, keep = 0n } = sending.steps[due[0]!]!;
  const [needed, count, market, balance, chainId] = await Promise.all([
    simulate(sending, due),
    // A play key uses the `latest` nonce, which replaces any stuck transaction of its own. Any other key may have
    // unrelated transactions pending, so it queues behind them.
    getTransactionCount(client, {
      address: order.from,
      blockTag: sending.isPlayKey ? 'latest' : 'pending',
    }),
    estimateFeesPerGas(client),
    value === 'all' ? getBalance(client, { address: order.from }) : 0n,
    client.chain?.id ?? getChainId(client),
  ]);
  if (needed === undefined) return 0;

  // Keep the previous attempt's nonce until `checkPending` shows that attempt is lost, so that only one can land.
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
      // Drop the flight, so that the player can retry from a wallet. That is safe if the contract rejects a
      // repeat. An action that can happen twice keeps its previous flight, which may still land.
      sending.flight = order.canHappenTwice ? before : undefined;
      throw cause;
    }
    // Another pending transaction of this key has the same nonce. A play key retries with a higher fee. Any other
    // key, on its first attempt, retries with the next nonce.
    if (/replacement.*underpriced/i.test(String(cause)) && fees !== before?.fees) {
      if (!sending.isPlayKey && !before) sending.flight = undefined;
      return 0;
    }
    // After any other error the transaction may still have reached the network, so it is watched as usual.
  }
  return RESEND_BLOCKS;
}

/** Sends with a local key. It picks its own nonce and fee, and replaces a transaction that is stuck. */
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
    // The transaction may still land, so keep resending it here: `byKey.send` retries through a network outage.
    const { wallet, flight } = sending;
    if (wallet && flight) await byKey.send(Object.assign(sending, { wallet }), flight.steps);
  },
};
