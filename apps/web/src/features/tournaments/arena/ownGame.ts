// Works out a player's own Arena game from the turns saved on this device and the seals on the chain. It is pure.
import { findSealed, roundTimesOf, type Arena } from '@blokaz/sdk';
import type { TurnsState } from './arenaDriver.ts';
import type { SavedTurn } from './savedArenas.ts';

/**
 * - `open`: the turn can still be played.
 * - `sealing`: it was played, and the chain has not yet shown whether it counts.
 * - `sealed`: it was played here, and counts.
 * - `unsealed`: it was played but not sealed in time, so it does not count.
 * - `missed`: nothing was played.
 * - `elsewhere`: a turn from another device counts instead.
 */
export type TurnStatus = 'open' | 'sealing' | 'sealed' | 'unsealed' | 'missed' | 'elsewhere';

export interface OwnTurn {
  status: TurnStatus;
  /** The moves, packed into a number. `null` if another device's moves count, and are not known here. */
  moves: number | null;
}

interface Facts extends TurnsState {
  arena: Arena;
  saved: SavedTurn[];
  /** The player's closed rounds, as the server has them. */
  shown?: (number | null)[];
  /** The round in play, and whether its time to play has run out. */
  round: number;
  isTimeUp: boolean;
}

/** The player's turn in each round so far. */
export function ownTurnsOf({
  arena,
  saved,
  seals,
  takenRound,
  shown = [],
  ...now
}: Facts): OwnTurn[] {
  const isAllOurs = !seals || findSealed(seals, saved) !== undefined;
  return Array.from({ length: Math.min(now.round + 1, arena.rounds) }, (_, round): OwnTurn => {
    const turn = saved.find((one) => one.round === round);
    if (seals?.rounds.includes(round)) {
      const isOurs =
        turn &&
        (isAllOurs || (shown[round] === undefined ? turn.isTold : shown[round] === turn.moves));
      return isOurs
        ? { status: 'sealed', moves: turn.moves }
        : { status: 'elsewhere', moves: shown[round] ?? null };
    }
    if (seals && seals.time > roundTimesOf(arena, round).sealBy)
      return { status: turn ? 'unsealed' : 'missed', moves: 0 };
    if (takenRound === round) return { status: 'elsewhere', moves: null };
    if (round === now.round && !now.isTimeUp && !turn?.isFinal)
      return { status: 'open', moves: turn?.moves ?? 0 };
    return turn ? { status: 'sealing', moves: turn.moves } : { status: 'missed', moves: 0 };
  });
}
