import type { Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz } from '../blokaz.ts';
import { forwarderAbi } from '../generated/supportAbis.ts';

/** How long a signed call is valid. It stays usable until then even if a relay refuses it, so this is short. */
export const SIGNATURE_SECONDS = 300;

/** The ERC-2771 forwarder that all four contracts trust. */
export function getForwarder(blokaz: Blokaz): Promise<Address> {
  return readContract(blokaz.client, { ...gameContract(blokaz), functionName: 'trustedForwarder' });
}

/** How many of an account's signed calls the forwarder has executed, which is also the account's next nonce. */
export function countForwarded(
  { client }: Blokaz,
  forwarder: Address,
  signer: Address,
): Promise<bigint> {
  return readContract(client, {
    address: forwarder,
    abi: forwarderAbi,
    functionName: 'nonces',
    args: [signer],
  });
}
