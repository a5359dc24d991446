import type { Fleet } from '@blokaz/engine';
import type { Address, ContractFunctionReturnType, Hex } from 'viem';
import type { duelAbi } from '../generated/abis.ts';

const STATUSES = [undefined, 'open', 'playing', 'won', 'paid', 'refunded'] as const;
const ENDINGS = [
  undefined,
  'fleet-sunk',
  'fleet-short',
  'resigned',
  'timed-out',
  'forfeited',
] as const;
const CELLS = Array.from({ length: 81 }, (_, cell) => cell);

export interface DuelSide {
  /** While the duel is open, the second side has the invited opponent here, or the zero address if anyone may join. */
  player: Address;
  root: Hex;
  /** The cells that this player has fired at. */
  shots: number[];
  /** This player's blocks that have been hit. */
  struck: number[];
}

export interface Duel {
  id: bigint;
  /** `won` means that the duel is decided, and the winner has yet to reveal their fleet. */
  status: 'open' | 'playing' | 'won' | 'paid' | 'refunded' | 'unknown';
  ending?: (typeof ENDINGS)[number];
  /** An index into `sides`: the side to move or, once the status is `won` or `paid`, the winner. */
  lead: 0 | 1;
  /** The cell of the latest shot, if it has not been answered yet. */
  unanswered?: number;
  moveSeconds: number;
  /**
   * The last second to join or to move. Once the duel is won, the last second before the
   * loser may take their stake back.
   */
  deadline: number;
  token: Address;
  stake: bigint;
  /** The creator, then the opponent. */
  sides: [DuelSide, DuelSide];
  /** The loser has taken their stake back, so the winner can get only their own stake. */
  isLoserRepaid: boolean;
}

export function toDuel(
  id: bigint,
  raw: ContractFunctionReturnType<typeof duelAbi, 'view', 'getDuel'>,
): Duel {
  const toCells = (bits: bigint): number[] => CELLS.filter((cell) => (bits >> BigInt(cell)) & 1n);
  const toSide = ({ player, root, shots, struck }: (typeof raw.sides)[0]): DuelSide => ({
    player,
    root,
    shots: toCells(shots),
    struck: toCells(struck),
  });
  const { moveSeconds, deadline, token, stake } = raw;
  const ending = ENDINGS[raw.ending];
  const isAnswered =
    raw.sides[0].shotCount === 0 ||
    ending === 'fleet-short' ||
    raw.sides.some((side) => side.struckCount === 10);
  return {
    id,
    ending,
    moveSeconds,
    deadline,
    token,
    stake,
    status: STATUSES[raw.status] ?? 'unknown',
    lead: raw.lead as 0 | 1,
    isLoserRepaid: raw.isLoserRepaid,
    unanswered: isAnswered ? undefined : raw.lastShot,
    sides: [toSide(raw.sides[0]), toSide(raw.sides[1])],
  };
}

/** What a player must keep, and keep hidden, from creating or joining a duel until it is paid. */
export interface HiddenFleet {
  fleet: Fleet;
  secret: Hex;
}
