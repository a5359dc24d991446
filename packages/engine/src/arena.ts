// An Arena's rounds. Each deals one trio, and takes one turn of up to three moves.
import { trioSource } from './deal.ts';
import { fromCode, packMoves, type Move } from './moves.ts';
import type { Replay } from './replay.ts';
import { RULES_VERSION } from './rules.ts';
import { GameSession } from './session.ts';

const TRIO = 3;
const MOVE_CODES = 1024;
const COUNT_UNIT = MOVE_CODES ** TRIO;

/** A turn as it is sealed: 10 bits for each move, lowest first, under their count in the top two of 32. */
export function packTurn(moves: readonly Move[]): number {
  if (moves.length > TRIO) throw new RangeError(`A turn has at most ${TRIO} moves`);
  return moves.length * COUNT_UNIT + Number(packMoves(moves)[0] ?? 0n);
}

/** Any 32 bits are a turn: those beyond its count of moves mean nothing. */
export function unpackTurn(turn: number): Move[] {
  return Array.from({ length: Math.floor(turn / COUNT_UNIT) }, (_, index) =>
    fromCode(Math.floor(turn / MOVE_CODES ** index) % MOVE_CODES),
  );
}

/**
 * The game that these turns make, for `playReplay`. A turn is played up to its first illegal move, and 0 is
 * a missing one. With one more deal seed than turns, the game stands at the start of that round.
 */
export function arenaReplay(
  deal: readonly bigint[],
  turns: readonly number[],
): Required<Omit<Replay, 'startGrid' | 'trios'>> {
  const session = new GameSession(0n, { trios: trioSource(deal) });
  const placed = turns.slice(0, deal.length).map((turn) => {
    const moves = unpackTurn(turn);
    const illegal = moves.findIndex(
      ({ pieceIndex, row, col }) => !session.placePiece(pieceIndex, row, col).success,
    );
    const count = illegal < 0 ? moves.length : illegal;
    if (count < TRIO) session.losePieces();
    return count;
  });
  return { rulesVersion: RULES_VERSION, deal, moves: session.moveHistory, placed };
}
