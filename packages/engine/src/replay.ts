import { knownTrios, trioSource, type Deal } from './deal.ts';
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
  /** For an Arena game or a match, how many of the moves were made in each turn. A turn's other pieces were lost. */
  placed?: readonly number[];
  /** For a match, whose seed is secret, the shapes' ids of each trio. They take the place of `deal`. */
  trios?: readonly (readonly string[])[];
}

/** A replay that cannot be read or played. The message is written for players. */
export class ReplayError extends Error {
  override name = 'ReplayError';
}

/** A replay from a later release. It may well be true: this one cannot tell. */
export class UnknownVersionError extends ReplayError {}

/** Plays the moves and returns the session after the last. Throws at the first illegal one. */
export function playReplay(replay: Replay, moveLimit?: number): GameSession {
  const { rulesVersion, deal, moves, startGrid, placed = [], trios } = replay;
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
    trios: trios ? knownTrios(trios) : trioSource(deal),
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

/** A game's moves, a turn at a time. */
export function splitTurns({ moves, placed }: Replay): Move[][] {
  const counts = placed ?? Array.from({ length: Math.ceil(moves.length / 3) }, () => 3);
  let from = 0;
  return counts.map((count) => moves.slice(from, (from += count)));
}

/** The game as it stood at the start of a turn, counted from 0. */
export function replayBefore(replay: Replay, turn: number): Replay {
  const moves = splitTurns(replay).slice(0, turn).flat();
  return { ...replay, moves, placed: replay.placed?.slice(0, turn) };
}
