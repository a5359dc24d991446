import { RULES_VERSION } from '@blokaz/engine';
import { ARENA_LIMITS } from './arena/schedule.ts';
import type { Seat } from './getSeat.ts';
import { TOURNAMENT_LIMITS } from './rules.ts';
import type { Tournament } from './tournament.ts';

/**
 * - `closing`: the tournament has ended, but open games may still finish.
 * - `review`: the referee's window. Play is over, and the referee may still strike scores.
 * - `scoring`: an Arena has ended, and its turns have yet to be opened.
 * - `decided` and `void`: the prizes (`decided`) or the refunds (`void`) are certain, but not finalized yet.
 * - `unknown`: its format, rules or status come from a later release.
 */
export type TournamentStage =
  | 'upcoming'
  | 'running'
  | 'closing'
  | 'review'
  | 'scoring'
  | 'decided'
  | 'void'
  | Exclude<Tournament['status'], 'open'>;

/** Whether the tournament, as it stands, would be refunded whatever the scores are. */
export function isVoid({ playerCount, joiningWasBlocked }: Tournament): boolean {
  return playerCount < 2 || joiningWasBlocked;
}

/**
 * @param scores The entrants' best scores. Without them, a tournament in which nobody scored is reported as
 *   `decided` rather than `void`.
 */
export function tournamentStageOf(
  tournament: Tournament,
  now: number,
  scores?: readonly number[],
): TournamentStage {
  const { status, terms, canFinalize, rulesVersion, hasStrikes } = tournament;
  if (status !== 'open') return status;
  const hasNoScore = !hasStrikes && scores?.every((score) => score === 0);
  if (canFinalize) return isVoid(tournament) || hasNoScore ? 'void' : 'decided';
  if (terms.format === 'unknown' || rulesVersion !== RULES_VERSION) return 'unknown';
  if (now < terms.startTime) return 'upcoming';
  if (now < terms.endTime) return 'running';
  if (terms.format === 'arena') return 'scoring';
  return terms.referee && now > terms.endTime + TOURNAMENT_LIMITS.grace ? 'review' : 'closing';
}

/**
 * The first second in which the tournament can be finalized, whatever the players and the referee do. It is
 * `Infinity` for an open Arena with no money, which waits indefinitely for its turns to be opened.
 */
export function decidedAt({ terms, status, lastChange = Infinity }: Tournament): number {
  const { endTime, reviewSeconds = 0, format } = terms;
  // A closed Arena has no `lastChange`, so use the latest that it could have been if its beacon was verified in time.
  if (format === 'arena')
    return (status === 'open' ? lastChange : endTime + 2 * ARENA_LIMITS.patience) + 1;
  return endTime + TOURNAMENT_LIMITS.grace + reviewSeconds + 1;
}

/** Why nobody can join now, or nothing if joining is open. */
export function whyJoiningClosed(
  { status, terms, playerCount }: Tournament,
  now: number,
): 'too-late' | 'full' | undefined {
  if (status !== 'open' || now > terms.joinDeadline) return 'too-late';
  if (playerCount >= terms.maxPlayers) return 'full';
}

/** What an entrant can do about attempts. */
export interface Attempts {
  left: number;
  /** The number of the attempt that can be started now, if one can. */
  next?: number;
  /** The last second in which an open game can finish. */
  finishBy: number;
  /** No game can start or finish any more. */
  isOver: boolean;
}

export function attemptsOf(tournament: Tournament, seat: Seat, now: number): Attempts {
  const stage = tournamentStageOf(tournament, now);
  const left = tournament.terms.attempts - seat.attemptsUsed;
  const finishBy = tournament.terms.endTime + TOURNAMENT_LIMITS.grace;
  return {
    left,
    next:
      seat.joined && stage === 'running' && left > 0 && !tournament.terms.turnSeconds
        ? seat.attemptsUsed + 1
        : undefined,
    finishBy,
    isOver:
      now > finishBy || !['upcoming', 'running', 'closing', 'scoring', 'unknown'].includes(stage),
  };
}
