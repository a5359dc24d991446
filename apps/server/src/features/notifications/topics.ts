import type { Db } from '../../db/database.ts';
import type { Kind, Topic } from '../../db/schema/notifications.ts';
import { findBoardLeads, tellPassed } from './board.ts';
import { findDuelLeads, tellChallenge, tellTurn, tellWin } from './duels.ts';
import type { Lead, Span, Teller } from './news.ts';
import { findStreakLeads, tellStreak } from './streaks.ts';
import { findTournamentLeads, tellEnd, tellPrize, tellStart } from './tournaments.ts';
import { tellBeaten, tellDealBeaten, tellInvited } from './versus.ts';

/**
 * Every topic of notification, most urgent first. `kind` is its switch in Settings. `isMinor` marks those that other
 * players can trigger at no cost. They stop at half of a channel's daily limit, so that they cannot crowd out a turn.
 */
export const TOPICS: Record<Topic, { kind: Kind; tell: Teller; isMinor?: true }> = {
  turn: { kind: 'turn', tell: tellTurn },
  start: { kind: 'tournament', tell: tellStart },
  end: { kind: 'tournament', tell: tellEnd },
  win: { kind: 'prize', tell: tellWin },
  prize: { kind: 'prize', tell: tellPrize },
  streak: { kind: 'streak', tell: tellStreak },
  challenge: { kind: 'challenge', tell: tellChallenge, isMinor: true },
  invited: { kind: 'challenge', tell: tellInvited, isMinor: true },
  beaten: { kind: 'passed', tell: tellBeaten, isMinor: true },
  deal: { kind: 'passed', tell: tellDealBeaten, isMinor: true },
  passed: { kind: 'passed', tell: tellPassed, isMinor: true },
};

export async function findLeads(db: Db, span: Span): Promise<Lead[]> {
  const found: Lead[][] = [];
  for (const find of [findDuelLeads, findTournamentLeads, findBoardLeads, findStreakLeads])
    found.push(await find(db, span));
  return found.flat();
}
