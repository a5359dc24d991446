import {
  encodeAbiParameters,
  keccak256,
  parseAbiParameters,
  type Address,
  type Hash,
  type Hex,
  type LocalAccount,
  type TypedDataDefinition,
} from 'viem';
import type { Arena } from './getArena.ts';

export interface Turn {
  round: number;
  player: Address;
  /** The turn's moves, packed by the engine's `packTurn`. */
  moves: number;
  /** 32 random bytes, without which the moves could be guessed from their hash. */
  salt: Hex;
}

export interface SignedTurn extends Turn {
  /** By the player, or by their play key for the tournament. */
  signature: Hex;
}

const TURN_PARTS = parseAbiParameters('uint32, address, bytes32');
const TYPES = {
  Turn: [
    { name: 'tournamentId', type: 'uint256' },
    { name: 'round', type: 'uint8' },
    { name: 'player', type: 'address' },
    { name: 'hash', type: 'bytes32' },
  ],
} as const;

/** The hash that is put on the chain to seal a turn. */
export const hashTurn = ({ moves, player, salt }: Turn): Hash =>
  keccak256(encodeAbiParameters(TURN_PARTS, [moves, player, salt]));

/** The EIP-712 typed data that is signed for a turn. */
export function describeTurn(
  { tournamentId, chainId, address }: Arena,
  turn: Turn,
): TypedDataDefinition {
  const domain = { name: 'Blokaz Arena', version: '1', chainId, verifyingContract: address };
  const message = { tournamentId, round: turn.round, player: turn.player, hash: hashTurn(turn) };
  return { domain, types: TYPES, primaryType: 'Turn', message };
}

export async function signTurn(key: LocalAccount, arena: Arena, turn: Turn): Promise<SignedTurn> {
  return { ...turn, signature: await key.signTypedData(describeTurn(arena, turn)) };
}
