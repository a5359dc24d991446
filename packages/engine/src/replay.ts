import { trioSource, type Deal } from './deal.ts';
import type { Move } from './moves.ts';
import { RULES_VERSION, type SessionOptions } from './position.ts';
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

/** A replay from a later release. It may well be true: this one cannot tell. */
export class UnknownVersionError extends ReplayError {}

/** How a game opens under each version of the rules. A version, once here, never changes. */
const RULES: Record<number, (dealSeed: bigint, options: SessionOptions) => GameSession> = {
  [RULES_VERSION]: (dealSeed, options) => new GameSession(dealSeed, options),
};

export function knowsRules(rulesVersion: number): boolean {
  return rulesVersion in RULES;
}

/** Plays the moves and returns the session after the last. Throws at the first illegal one. */
export function playReplay({ rulesVersion, deal, moves }: Replay, moveLimit?: number): GameSession {
  const open = RULES[rulesVersion];
  if (!open) {
    throw new UnknownVersionError(
      `This game uses rules version ${rulesVersion}. Update Blokaz to see it.`,
    );
  }
  const dealSeed = typeof deal === 'bigint' ? deal : (deal[0] ?? 0n);
  const session = open(dealSeed, { moveLimit, trios: trioSource(deal) });
  moves.forEach(({ pieceIndex, row, col }, index) => {
    const result = session.placePiece(pieceIndex, row, col);
    if (!result.success) throw new ReplayError(`${describeBadMove(index, result.error)}.`);
  });
  return session;
}
