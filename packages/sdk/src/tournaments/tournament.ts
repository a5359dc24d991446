import { maxUint256, zeroAddress, type Address, type ContractFunctionReturnType } from 'viem';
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
  /** For a tournament with a gate, the address of the key that signs its invites. */
  inviteSigner?: Address;
  /** The prize weights: 1 to 100 whole numbers, first place first and never rising. The default is 50:25:15. */
  prizeShares?: readonly number[];
  /**
   * Who may set scores to zero during the referee's window. Only a free tournament can have a referee, and then
   * neither the referee nor the organiser can join.
   */
  referee?: Address;
  /** The length of the referee's window, which starts once no game can finish. When creating, the default is a day. */
  reviewSeconds?: number;
  /** For an Arena, the length of each of its `moveLimit / 3` rounds. When creating, the default is 18. */
  turnSeconds?: number;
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
  /** How many transactions finalizing still takes. It is 1 for up to 100 entrants, and 0 once it is closed. */
  pagesLeft: number;
  /**
   * For an open Arena with money, the last second that it waits for sealed turns to be opened. An Arena
   * with no money waits indefinitely.
   */
  lastChange?: number;
  /**
   * A pause or a token's delisting kept players from joining as the deadline passed, in a tournament that has an
   * entry fee and was sponsored before its first game. Such a tournament is refunded.
   */
  joiningWasBlocked: boolean;
  /** The referee has struck a score. If no score is left, the prizes go to the weekly pool and are not refunded. */
  hasStrikes: boolean;
  /** Set if it is, or has been, a round of a weekly series. `nextId` is 0 until the next round is opened. */
  series?: { firstId: bigint; nextId: bigint; isWeekly: boolean };
}

export function toTournament(
  raw: ContractFunctionReturnType<typeof gameAbi, 'view', 'getTournament'>,
): Tournament {
  const { id, creator, sponsorship, prizePool, canFinalize } = raw;
  const { name, token, entryFee, moveLimit, attempts, inviteSigner, rulesVersion } = raw.terms;
  const { maxPlayers, prizeShares, referee, reviewSeconds, turnSeconds } = raw.terms;
  const { firstId, nextId, isWeekly } = raw.series;
  const hasLimit = raw.lastChange > 0n && raw.lastChange < maxUint256;
  const terms: Terms = {
    name,
    token,
    entryFee,
    maxPlayers,
    moveLimit,
    attempts,
    startTime: Number(raw.terms.startTime),
    joinDeadline: Number(raw.terms.joinDeadline),
    endTime: Number(raw.terms.endTime),
    format: decodeFormat(raw.terms.format),
    inviteSigner: inviteSigner === zeroAddress ? undefined : inviteSigner,
    ...(prizeShares.length > 0 && { prizeShares }),
    ...(referee !== zeroAddress && { referee, reviewSeconds }),
    ...(turnSeconds > 0 && { turnSeconds }),
  };
  return {
    id,
    terms,
    creator,
    rulesVersion,
    sponsorship,
    prizePool,
    canFinalize,
    status: STATUSES[raw.status] ?? 'unknown',
    playerCount: Number(raw.playerCount),
    pagesLeft: Number(raw.pagesLeft),
    hasStrikes: raw.hasStrikes,
    joiningWasBlocked: raw.joiningWasBlocked,
    ...(turnSeconds > 0 && hasLimit && { lastChange: Number(raw.lastChange) }),
    ...(firstId > 0 && { series: { firstId: BigInt(firstId), nextId: BigInt(nextId), isWeekly } }),
  };
}
