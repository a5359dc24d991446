// An Arena's clock, in unix seconds. The server's tests hold it to the contract.
import type { Terms } from '../tournament.ts';

export const ARENA_LIMITS = {
  players: { min: 2, max: 200 },
  rounds: { min: 10, max: 60, usual: 20 },
  /** A multiple of 3, which is how often the beacon has a round. */
  turnSeconds: { min: 15, max: 30, usual: 18 },
  /** How long one with money waits for its beacon, and then again for a sealed turn. */
  patience: 7 * 86_400,
} as const;

/** A turn counts only in a block that is this long before the next deal. */
const CLOCK_MARGIN = 3;
/** What a finished turn is given to reach such a block. */
const SEALING_SECONDS = 2.5;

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
  const sealBy = dealAt + turnSeconds - CLOCK_MARGIN;
  return { dealAt, playBy: sealBy - SEALING_SECONDS, sealBy };
}

/** The round in play, from 0. It is -1 before the first, and `rounds` after the last. */
export function roundAt({ firstDealAt, rounds, turnSeconds }: ArenaSchedule, now: number): number {
  return Math.max(-1, Math.min(rounds, Math.floor((now - firstDealAt) / turnSeconds)));
}

/** How many rounds can take no more turns, once the chain has a block of this time. */
export function closedRoundsAt(schedule: ArenaSchedule, blockTime: number): number {
  return Math.max(0, roundAt(schedule, blockTime + CLOCK_MARGIN - 1));
}
