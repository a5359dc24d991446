// An Arena's schedule, in unix seconds. The server's tests check it against the contract.
import type { Terms } from '../tournament.ts';

export const ARENA_LIMITS = {
  players: { min: 2, max: 200 },
  rounds: { min: 10, max: 60, usual: 20 },
  /** A multiple of 3, since the beacon publishes a round every 3 seconds. */
  turnSeconds: { min: 15, max: 30, usual: 18 },
  /** How long an Arena with money waits for its beacon to be verified, and then again for sealed turns to be opened. */
  patience: 7 * 86_400,
  /** A turn counts only if it is sealed in a block at least this many seconds before the next deal. */
  clockMargin: 3,
  /** The time allowed for a finished turn to get into such a block. */
  sealingSeconds: 2.5,
} as const;

export interface ArenaSchedule {
  firstDealAt: number;
  rounds: number;
  turnSeconds: number;
}

export function arenaScheduleOf({ endTime, moveLimit, turnSeconds = 0 }: Terms): ArenaSchedule {
  const rounds = moveLimit / 3;
  return { firstDealAt: endTime - rounds * turnSeconds, rounds, turnSeconds };
}

/** When a round is dealt, when its player should stop, and the last second in which their turn can be sealed. */
export function roundTimesOf(
  { firstDealAt, turnSeconds }: ArenaSchedule,
  round: number,
): { dealAt: number; playBy: number; sealBy: number } {
  const dealAt = firstDealAt + round * turnSeconds;
  const sealBy = dealAt + turnSeconds - ARENA_LIMITS.clockMargin;
  return { dealAt, playBy: sealBy - ARENA_LIMITS.sealingSeconds, sealBy };
}

/** The round in play, from 0. It is -1 before the first, and `rounds` after the last. */
export function roundAt({ firstDealAt, rounds, turnSeconds }: ArenaSchedule, now: number): number {
  return Math.max(-1, Math.min(rounds, Math.floor((now - firstDealAt) / turnSeconds)));
}

/** How many rounds are closed to new turns, once the chain has a block with this timestamp. */
export function closedRoundsAt(schedule: ArenaSchedule, blockTime: number): number {
  return Math.max(0, roundAt(schedule, blockTime + ARENA_LIMITS.clockMargin - 1));
}
