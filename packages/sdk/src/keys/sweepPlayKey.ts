import type { Address } from 'viem';
import {
  estimateFeesPerGas,
  estimateGas,
  getBalance,
  getTransactionReceipt,
  sendTransaction,
} from 'viem/actions';
import type { Blokaz, Wallet } from '../blokaz.ts';
import type { Sent } from '../send/call.ts';
import { poll, timeout } from '../send/poll.ts';

const PATIENCE_MS = 20_000;

/** Sends a key's leftover gas money away, less the fee for doing so. */
export async function sweepPlayKey(
  { client }: Blokaz,
  key: Wallet,
  { to }: { to: Address },
): Promise<Sent> {
  const account = key.account.address;
  const [balance, fees] = await Promise.all([
    getBalance(client, { address: account }),
    estimateFeesPerGas(client),
  ]);
  if (balance === 0n) return {};
  // A smart wallet runs code when it is paid, so this may be more than 21,000.
  const gas = await estimateGas(client, { account, to, value: 1n });
  const value = balance - gas * fees.maxFeePerGas;
  if (value <= 0n) return {};

  const hash = await sendTransaction(key, { chain: client.chain ?? null, to, value, gas, ...fees });
  const receipt = await poll({ client }, PATIENCE_MS, () =>
    getTransactionReceipt(client, { hash }),
  );
  if (receipt?.status !== 'success') throw timeout();
  return { hash };
}
