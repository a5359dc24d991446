import { keccak, type Hex } from './bytes.ts';
import { trioSource } from './deal.ts';
import { findPackingFault, fromCode, unpackCodes } from './moves.ts';
import { Position, type MoveError, type SessionOptions } from './position.ts';

export interface ReplayProof {
  /** The deal seed. */
  seed: bigint;
  packedMoves: bigint[];
  moveCount: number;
  finalScore: number;
  gridHash: Hex;
}

export type Verdict =
  | { valid: true; score: number }
  | { valid: false; error: MoveError; moveIndex: number; message: string }
  | { valid: false; error: 'no-moves' | 'packing' | 'score' | 'grid-hash'; message: string };

const REASONS: Record<MoveError, string> = {
  'game-over': 'the game was already over',
  'no-trio': 'its trio was never dealt',
  'no-such-slot': 'the tray has no such slot',
  'slot-empty': 'that piece was already placed',
  'off-board': 'the piece hangs off the board',
  overlap: 'the piece covers a filled cell',
};

export function describeBadMove(moveIndex: number, error: MoveError): string {
  return `Move ${moveIndex + 1} is illegal: ${REASONS[error]}`;
}

/**
 * Replays a proof as the contract does, and checks the last board too if the proof has its hash.
 * A failure names the first bad move, with `moveIndex` counted from 0.
 */
export function verifyReplay(
  proof: Omit<ReplayProof, 'gridHash'> & { gridHash?: Hex },
  { moveLimit = Infinity, trios = trioSource(proof.seed) }: SessionOptions = {},
): Verdict {
  const { packedMoves, moveCount, finalScore } = proof;
  const fault = findPackingFault(packedMoves, moveCount);
  if (fault) return { valid: false, error: 'packing', message: fault };
  if (moveCount === 0) return { valid: false, error: 'no-moves', message: 'There are no moves' };

  const position = new Position(trios, moveLimit);
  const codes = unpackCodes(packedMoves, moveCount);
  for (let moveIndex = 0; moveIndex < moveCount; moveIndex++) {
    const error = position.play(fromCode(codes[moveIndex]!));
    if (typeof error === 'string') {
      return { valid: false, error, moveIndex, message: describeBadMove(moveIndex, error) };
    }
  }

  const { score, board } = position;
  if (score !== finalScore) {
    return { valid: false, error: 'score', message: `The moves score ${score}, not ${finalScore}` };
  }
  if (proof.gridHash && proof.gridHash.toLowerCase() !== keccak(board.toBytes())) {
    return { valid: false, error: 'grid-hash', message: 'The moves end on another board' };
  }
  return { valid: true, score };
}
