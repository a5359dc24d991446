import { encodeAbiParameters, keccak256, type Address, type Hex } from 'viem';

/** The scope that limits a play key to one tournament of `BlokzGame`, or one duel of `BlokzDuel`. */
export function playKeyScope(contract: Address, id: bigint): Hex {
  return keccak256(encodeAbiParameters([{ type: 'address' }, { type: 'uint256' }], [contract, id]));
}
