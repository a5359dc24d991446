import { trioSource, type Deal } from './deal.ts';
import type { Grid } from './grid.ts';
import type { Move } from './moves.ts';
import { describeBadMove } from './proof.ts';
import { knowsRules } from './rules.ts';
import { GameSession } from './session.ts';

/** All that it takes to show a game again. */
export interface Replay {
  rulesVersion: number;
  deal: Deal;
  moves: readonly Move[];
  /** The board before the first move, if it was not empty. */
  startGrid?: Grid;
  /** For an Arena game, how many of the moves were made in each round. A round's other pieces were lost. */
  placed?: readonly number[];
}

/** A replay that cannot be read or played. The message is written for players. */
export class ReplayError extends Error {
  override name = 'ReplayError';
}

/** A replay from a later release. It may well be true: this one cannot tell. */
export class UnknownVersionError extends ReplayError {}

/** Plays the moves and returns the session after the last. Throws at the first illegal one. */
export function playReplay(replay: Replay, moveLimit?: number): GameSession {
  const { rulesVersion, deal, moves, startGrid, placed = [] } = replay;
  if (!knowsRules(rulesVersion)) {
    throw new UnknownVersionError(
      `This game uses rules version ${rulesVersion}. Update Blokaz to see it.`,
    );
  }
  const dealSeed = typeof deal === 'bigint' ? deal : (deal[0] ?? 0n);
  const session = new GameSession(dealSeed, {
    moveLimit,
    rulesVersion,
    startGrid,
    trios: trioSource(deal),
  });
  function play(count: number): void {
    const from = session.piecesPlaced;
    moves.slice(from, from + count).forEach(({ pieceIndex, row, col }, index) => {
      const result = session.placePiece(pieceIndex, row, col);
      if (!result.success) throw new ReplayError(`${describeBadMove(from + index, result.error)}.`);
    });
  }
  for (const count of placed) {
    play(count);
    if (count < 3) session.losePieces();
  }
  play(Infinity);
  return session;
}
