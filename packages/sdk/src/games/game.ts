import type { Address, ContractFunctionReturnType, Hex } from 'viem';
import { decodeFormat, type Format } from '../formats.ts';
import type { gameAbi } from '../generated/abis.ts';

const STATUSES = [undefined, 'active', 'submitted', 'abandoned', 'rejected'] as const;

export interface Game {
  id: bigint;
  player: Address;
  status: 'active' | 'submitted' | 'abandoned' | 'rejected' | 'unknown';
  /** Ranked, or a tournament's format. */
  format: 'ranked' | Format;
  rulesVersion: number;
  /** 0 for a ranked game. */
  tournamentId: bigint;
  moveLimit: number;
  moveCount: number;
  score: number;
  seedHash: Hex;
  salt: Hex;
  startBlock: bigint;
  /** The block that logged the latest moves, or the start if there are none. `updatedAt` is that block's time. */
  lastBlock: bigint;
  updatedAt: number;
}

export function toGame(
  id: bigint,
  raw: ContractFunctionReturnType<typeof gameAbi, 'view', 'getGame'>,
): Game {
  const { player, rulesVersion, moveLimit, moveCount, score, seedHash, salt, updatedAt } = raw;
  const format = decodeFormat(raw.format);
  return {
    id,
    player,
    rulesVersion,
    moveLimit,
    moveCount,
    score,
    seedHash,
    salt,
    updatedAt,
    status: STATUSES[raw.status] ?? 'unknown',
    format: format === 'replay' && raw.tournamentId === 0 ? 'ranked' : format,
    tournamentId: BigInt(raw.tournamentId),
    startBlock: BigInt(raw.startBlock),
    lastBlock: BigInt(raw.lastBlock),
  };
}
