import {
  BaseError,
  concatHex,
  encodeFunctionData,
  toHex,
  type Abi,
  type Address,
  type ContractFunctionArgs,
  type ContractFunctionName,
  type Hex,
} from 'viem';
import { getContractError } from 'viem/utils';
import type { Blokaz, Wallet } from '../blokaz.ts';

/** One transaction, and how to tell that it has had its effect. */
export interface Step {
  to: Address;
  data?: Hex;
  /** `all` sends the sender's whole balance, less the network fee and `keep`. */
  value?: bigint | 'all';
  keep?: bigint;
  /** True for a token approval, whose only effect is to let the next step take tokens. */
  isApproval?: boolean;
  /** Estimates the gas on our own RPC, since some wallets answer no reads. Throws if the call would revert. */
  estimate(blokaz: Blokaz, from: Address, forwarder?: Address): Promise<bigint>;
  /**
   * For a signed call that needs a permit or a consent: asks the wallet to sign that, and returns the
   * step with the signature included.
   */
  withSignature?(blokaz: Blokaz, wallet: Wallet): Promise<Step>;
  /** Runs before any step is paid for, to throw a clearer error than the contract would. */
  check?(blokaz: Blokaz): Promise<void>;
  isDone(blokaz: Blokaz): Promise<boolean>;
}

/**
 * One of the SDK's writes, such as joining a tournament. Its arguments are saved, so they must be plain data. They
 * must also hold everything needed to tell later whether the action is done, such as a balance from before it.
 */
export interface Action<Args, Result = object> {
  /** Identifies the action in saved orders, so it must never change. */
  name: string;
  /** Lists the steps. It must not read the chain, and must return the same steps for the same arguments. */
  plan(blokaz: Blokaz, from: Address, args: Args): Step[];
  /** Replaces `plan` when the call is relayed, for an action whose `plan` has an approval or sends CELO. */
  planSigned?(blokaz: Blokaz, from: Address, args: Args): Step[];
  /** Reads what the action created, such as an id. Returns nothing until the chain shows it. */
  find?(blokaz: Blokaz, from: Address, args: Args): Promise<Result | null | undefined>;
  /** True if sending the action twice would do it twice. For most actions the contract rejects a repeat. */
  canHappenTwice?: boolean;
  /**
   * True if the action takes whatever is available, as a claim does. More may have arrived since an earlier order,
   * so `send` finishes that order and then starts a new one.
   */
  takesAll?: boolean;
  /**
   * The player that the action is for. If that is not the sender, the sender is taken to be a play key, which has
   * no unrelated transactions pending.
   */
  playerOf?(args: Args): Address | undefined;
}

type Writing = 'payable' | 'nonpayable';

/**
 * Builds a step that calls a contract. By default its gas is estimated against the `latest` block: Celo's
 * `pending` block has a timestamp 12 seconds ahead, so a move that is in time could be rejected there as late.
 */
export function call<const A extends Abi, Name extends ContractFunctionName<A, Writing>>(
  contract: { address: Address; abi: A },
  functionName: Name,
  args: ContractFunctionArgs<A, Writing, Name>,
  isDone: Step['isDone'],
  { value, blockTag = 'latest' }: { value?: bigint; blockTag?: 'latest' | 'pending' } = {},
): Step {
  const request = {
    ...(contract as { address: Address; abi: Abi }),
    functionName: functionName as string,
    args: args as readonly unknown[],
  };
  const to = contract.address;
  const data = encodeFunctionData(request);
  // Not viem's `estimateContractGas`, which would add all of its code for preparing transactions to the bundle.
  const estimate: Step['estimate'] = async ({ client }, from, forwarder) => {
    // Simulate the call as the forwarder makes it, with the signer's address appended to the data. Going through
    // the forwarder itself would hide our contract's error.
    const tried = forwarder ? { from: forwarder, data: concatHex([data, from]) } : { from, data };
    const params = { ...tried, to, ...(value !== undefined && { value: toHex(value) }) };
    try {
      return BigInt(
        await client.request({ method: 'eth_estimateGas', params: [params, blockTag] }),
      );
    } catch (error) {
      throw getContractError(error as BaseError, request);
    }
  };
  return { to, data, value, isDone, estimate };
}
