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
  /** `all` is whatever the sender has left after the fee, but for `keep`. */
  value?: bigint | 'all';
  keep?: bigint;
  /** It only lets the next step take tokens. */
  isApproval?: boolean;
  /** Tries it on our own RPC, since some wallets answer no reads. Throws what the contract would. */
  estimate(blokaz: Blokaz, from: Address, forwarder?: Address): Promise<bigint>;
  /** For a signed call that carries a permit or a consent: asks the wallet for that, and gives the step with it. */
  withSignature?(blokaz: Blokaz, wallet: Wallet): Promise<Step>;
  /** Throws a clearer refusal than the contract's, before any step is paid for. */
  check?(blokaz: Blokaz): Promise<void>;
  isDone(blokaz: Blokaz): Promise<boolean>;
}

/**
 * Something that an account can want done. Its arguments are plain data, which is saved, and hold
 * all that it takes to tell later that it is done, such as a balance from before.
 */
export interface Action<Args, Result = object> {
  /** Saved with the arguments, so it never changes. */
  name: string;
  /** Reads nothing, and gives the same steps each time. */
  plan(blokaz: Blokaz, from: Address, args: Args): Step[];
  /** The steps for a player who only signs, where `plan` has an approval or sends CELO. */
  planSigned?(blokaz: Blokaz, from: Address, args: Args): Step[];
  /** What it made, such as an id. Gives nothing until the chain shows that. */
  find?(blokaz: Blokaz, from: Address, args: Args): Promise<Result | null | undefined>;
  /** The contract would do it again if it were sent again, where most actions would be refused. */
  canHappenTwice?: boolean;
  /** It takes whatever there is, so the end of an earlier order does not answer a new call. */
  takesAll?: boolean;
  /** Who it is for. A key that sends it for someone else is a play key, which has no other business. */
  playerOf?(args: Args): Address | undefined;
}

type Writing = 'payable' | 'nonpayable';

/**
 * A step that calls a contract. It is tried in the newest block: Celo stamps its `pending` one 12
 * seconds ahead, which would refuse a move that is in time.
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
  // Viem's `estimateContractGas` would bring all of its code for preparing transactions into the page.
  const estimate: Step['estimate'] = async ({ client }, from, forwarder) => {
    // A forwarder appends the signer. Trying the call that way gives our error, which the forwarder would hide.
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
