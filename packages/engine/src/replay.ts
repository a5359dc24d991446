import { trioSource, type Deal } from './deal.ts';
import type { Move } from './moves.ts';
import { RULES_VERSION } from './position.ts';
import { describeBadMove } from './proof.ts';
import { GameSession } from './session.ts';

/** All that it takes to show a game again. */
export interface Replay {
  rulesVersion: number;
  deal: Deal;
  moves: readonly Move[];
}

/** A replay that cannot be read or played. The message is written for players. */
export class ReplayError extends Error {
  override name = 'ReplayError';
}

/** Plays the moves and returns the session after the last. Throws at the first illegal one. */
export function playReplay({ rulesVersion, deal, moves }: Replay, moveLimit?: number): GameSession {
  if (rulesVersion !== RULES_VERSION) {
    throw new ReplayError(`This game uses rules version ${rulesVersion}. Update Blokaz to see it.`);
  }
  const dealSeed = typeof deal === 'bigint' ? deal : (deal[0] ?? 0n);
  const session = new GameSession(dealSeed, { moveLimit, trios: trioSource(deal) });
  moves.forEach(({ pieceIndex, row, col }, index) => {
    const result = session.placePiece(pieceIndex, row, col);
    if (!result.success) throw new ReplayError(`${describeBadMove(index, result.error)}.`);
  });
  return session;
}
