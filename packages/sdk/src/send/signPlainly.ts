import {
  isAddressEqual,
  parseSignature,
  recoverTypedDataAddress,
  serializeSignature,
  type Hex,
  type TypedDataDefinition,
} from 'viem';
import { signTypedData } from 'viem/actions';
import type { Wallet } from '../blokaz.ts';
import { BlokazError, explainError, problem } from '../errors.ts';

/**
 * Has a wallet sign typed data with the private key of its own address, the only kind of signature that the
 * forwarder or a permit accepts. Throws `cannot-sign` for a smart wallet, which has no such key, and for a wallet
 * that does not support signing.
 */
export async function signPlainly(wallet: Wallet, typed: TypedDataDefinition): Promise<Hex> {
  if (wallet.account.type === 'local') return signTypedData(wallet, typed);
  try {
    const signature = await signTypedData(wallet, typed);
    const signer = await recoverTypedDataAddress({ ...typed, signature });
    if (!isAddressEqual(signer, wallet.account.address)) throw new Error('Another key signed');
    // Some wallets end a signature in 0 or 1, where contracts expect 27 or 28.
    return serializeSignature(parseSignature(signature));
  } catch (cause) {
    const error = explainError(cause);
    if (error.code === 'rejected' || error.code === 'wallet-busy') throw error;
    throw new BlokazError(problem('cannot-sign'), { cause });
  }
}
