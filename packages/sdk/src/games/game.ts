import type { Address, ContractFunctionReturnType, Hex } from 'viem';
import type { gameAbi } from '../generated/abis.ts';

const STATUSES = [undefined, 'active', 'submitted', 'abandoned', 'rejected'] as const;

export interface Game {
  id: bigint;
  player: Address;
  status: 'active' | 'submitted' | 'abandoned' | 'rejected';
  /** Ranked, or a tournament's format. */
  format: 'ranked' | 'replay' | 'live';
  rulesVersion: number;
  /** 0 for a ranked game. */
  tournamentId: bigint;
  moveLimit: number;
  moveCount: number;
  score: number;
  seedHash: Hex;
  salt: Hex;
  startBlock: bigint;
  /** The block that logged the newest moves, or the start, and its time. */
  lastBlock: bigint;
  updatedAt: number;
}

export function toGame(
  id: bigint,
  raw: ContractFunctionReturnType<typeof gameAbi, 'view', 'getGame'>,
): Game {
  const { player, rulesVersion, moveLimit, moveCount, score, seedHash, salt, updatedAt } = raw;
  return {
    ...{ id, player, rulesVersion, moveLimit, moveCount, score, seedHash, salt, updatedAt },
    status: STATUSES[raw.status]!,
    format: raw.tournamentId === 0 ? 'ranked' : raw.format === 0 ? 'replay' : 'live',
    tournamentId: BigInt(raw.tournamentId),
    startBlock: BigInt(raw.startBlock),
    lastBlock: BigInt(raw.lastBlock),
  };
}
