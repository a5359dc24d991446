import type { Abi, Address, ContractFunctionArgs, ContractFunctionName, Hash } from 'viem';
import { estimateContractGas } from 'viem/actions';
import type { Blokaz, Wallet } from '../blokaz.ts';

/** One call to a contract. */
export interface Call {
  address: Address;
  abi: Abi;
  functionName: string;
  args: readonly unknown[];
  value?: bigint;
  /** Reads the chain, to see whether the call has had its effect. Only this is believed. */
  isDone(): Promise<boolean>;
}

export interface SendOptions {
  /** Told of each transaction as soon as it has been sent. */
  onSent?(hash: Hash): void;
}

export interface Sent {
  /** Missing if it had been done already, or if the wallet does not say which transaction did it. */
  hash?: Hash;
}

type Writing = 'payable' | 'nonpayable';

export function call<const A extends Abi, Name extends ContractFunctionName<A, Writing>>(
  contract: { address: Address; abi: A },
  functionName: Name,
  args: ContractFunctionArgs<A, Writing, Name>,
  isDone: Call['isDone'],
): Call {
  return { ...contract, functionName, args: args as readonly unknown[], isDone };
}

/** Tries the call on our own RPC, since some wallets answer no reads. Throws what the contract would. */
export function estimate(
  { client }: Blokaz,
  wallet: Wallet,
  { address, abi, functionName, args, value }: Call,
): Promise<bigint> {
  const request = { address, abi, functionName, args, value, account: wallet.account.address };
  // In the block after the newest, where a Live turn is first allowed.
  return estimateContractGas(client, { ...request, blockTag: 'pending' });
}
