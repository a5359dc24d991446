import { zeroAddress, type Address, type ContractFunctionReturnType } from 'viem';
import { decodeFormat, type Format } from '../formats.ts';
import type { gameAbi } from '../generated/abis.ts';

const STATUSES = [undefined, 'open', 'settled', 'refunded', 'cancelled'] as const;

/** Times are unix seconds, and amounts are in the token's smallest unit. */
export interface Terms {
  name: string;
  token: Address;
  entryFee: bigint;
  /** When creating, 0 means now. */
  startTime: number;
  joinDeadline: number;
  endTime: number;
  maxPlayers: number;
  format: Format;
  moveLimit: number;
  attempts: number;
  /** For an invite-only tournament, the address of the key in its link. */
  inviteSigner?: Address;
}

export interface Tournament {
  id: bigint;
  terms: Terms;
  creator: Address;
  status: 'open' | 'settled' | 'refunded' | 'cancelled' | 'unknown';
  rulesVersion: number;
  playerCount: number;
  sponsorship: bigint;
  /** What the winners share, as it stands. */
  prizePool: bigint;
  canFinalize: boolean;
}

export function toTournament(
  raw: ContractFunctionReturnType<typeof gameAbi, 'view', 'getTournament'>,
): Tournament {
  const { name, token, entryFee, maxPlayers, moveLimit, attempts, inviteSigner } = raw.terms;
  const terms: Terms = {
    ...{ name, token, entryFee, maxPlayers, moveLimit, attempts },
    startTime: Number(raw.terms.startTime),
    joinDeadline: Number(raw.terms.joinDeadline),
    endTime: Number(raw.terms.endTime),
    format: decodeFormat(raw.terms.format),
    inviteSigner: inviteSigner === zeroAddress ? undefined : inviteSigner,
  };
  return {
    ...raw,
    terms,
    rulesVersion: raw.terms.rulesVersion,
    status: STATUSES[raw.status] ?? 'unknown',
  };
}
