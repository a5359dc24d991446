import { keccak_256 } from '@noble/hashes/sha3';
import { concatBytes } from '@noble/hashes/utils';
import { base64urlnopad } from '@scure/base';
import { BOARD_SIZE, CELL_COUNT } from './board.ts';
import { toHex, toWord } from './bytes.ts';
import { findFullLines, type Grid } from './grid.ts';
import type { Move } from './moves.ts';
import { ReplayError, UnknownVersionError, type Replay } from './replay.ts';
import { knowsRules } from './rules.ts';

// A code is base64url of:
//   format (1 byte) · rules version (1) · move count (2) · Live seed count (2; 0 for one deal seed)
//   · seeds (32 each) · moves (1 each: slot × 81 + cell) · the first 4 bytes of keccak256 of all that
// The format's top bit marks a starting board, whose 81 colour ids come between seeds and moves.
const FORMATS = { plain: 0x01, withBoard: 0x81 };
const COLOR_COUNT = 8;
const HEADER_BYTES = 6;
const SEED_BYTES = 32;
const CHECK_BYTES = 4;
const MAX_MOVES = 10_000;
const MAX_LENGTH = 20_000;

const TOO_LONG = 'A replay link holds at most 10,000 moves, and this game has more.';
const GARBLED = 'This replay link is damaged. Ask for it again, and copy all of it.';
const CUT = 'This replay link is cut short. Ask for it again, and copy all of it.';

function checksum(body: Uint8Array): Uint8Array {
  return keccak_256(body).subarray(0, CHECK_BYTES);
}

function toMove(byte: number): Move {
  const cell = byte % CELL_COUNT;
  const row = Math.floor(cell / BOARD_SIZE);
  return { pieceIndex: Math.floor(byte / CELL_COUNT), row, col: cell % BOARD_SIZE };
}

function toBytes(code: string): Uint8Array {
  try {
    return base64urlnopad.decode(code);
  } catch (cause) {
    throw new ReplayError(GARBLED, { cause });
  }
}

const knowsFormat = (format: number): boolean => Object.values(FORMATS).includes(format);

function isStartGrid(grid: Grid): boolean {
  const { rows, cols } = findFullLines(grid);
  return rows.length + cols.length === 0 && grid.every((colorId) => colorId <= COLOR_COUNT);
}

/** A later format, or later rules, may allow longer games. */
function tooLong(header: DataView): ReplayError {
  const isKnown = knowsFormat(header.getUint8(0)) && knowsRules(header.getUint8(1));
  return isKnown ? new ReplayError(TOO_LONG) : new UnknownVersionError(TOO_LONG);
}

/** Writes a replay of legal moves as text that is safe in a URL. */
export function encodeReplay({ rulesVersion, deal, moves, startGrid, placed }: Replay): string {
  if (placed)
    throw new ReplayError('A game with lost pieces has no replay code. Share its own link.');
  if (moves.length > MAX_MOVES) throw new ReplayError(TOO_LONG);
  const liveSeeds = typeof deal === 'bigint' ? 0 : deal.length;
  const format = startGrid ? FORMATS.withBoard : FORMATS.plain;
  const body = concatBytes(
    Uint8Array.of(format, rulesVersion, moves.length >> 8, moves.length, liveSeeds >> 8, liveSeeds),
    ...[deal].flat().map(toWord),
    startGrid ?? new Uint8Array(),
    Uint8Array.from(
      moves,
      (move) => move.pieceIndex * CELL_COUNT + move.row * BOARD_SIZE + move.col,
    ),
  );
  return base64urlnopad.encode(concatBytes(body, checksum(body)));
}

/**
 * The reverse of `encodeReplay`. White space, which mail and chat add to long links, is ignored.
 * It does not check that the moves are legal: `playReplay` does.
 */
export function decodeReplay(text: string): Replay {
  const code = text.slice(0, MAX_LENGTH).replace(/\s|%20|%0[AD]/gi, '');
  if (code.length < (HEADER_BYTES * 4) / 3) throw new ReplayError(CUT);

  const header = new DataView(toBytes(code.slice(0, (HEADER_BYTES * 4) / 3)).buffer);
  if (text.length > MAX_LENGTH) throw tooLong(header);
  const format = header.getUint8(0);
  if (!knowsFormat(format)) {
    throw new UnknownVersionError('This replay link is damaged, or comes from a newer Blokaz.');
  }
  const moveCount = header.getUint16(2);
  if (moveCount > MAX_MOVES) throw tooLong(header);
  const liveSeeds = header.getUint16(4);
  const gridAt = HEADER_BYTES + Math.max(liveSeeds, 1) * SEED_BYTES;
  const movesAt = gridAt + (format === FORMATS.withBoard ? CELL_COUNT : 0);
  const checkAt = movesAt + moveCount;
  if (code.length < ((checkAt + CHECK_BYTES) * 4) / 3) throw new ReplayError(CUT);

  const bytes = toBytes(code);
  if (toHex(bytes.subarray(checkAt)) !== toHex(checksum(bytes.subarray(0, checkAt)))) {
    throw new ReplayError(GARBLED);
  }
  const seeds = Array.from({ length: Math.max(liveSeeds, 1) }, (_, index) => {
    const at = HEADER_BYTES + index * SEED_BYTES;
    return BigInt(toHex(bytes.subarray(at, at + SEED_BYTES)));
  });
  const startGrid = bytes.slice(gridAt, movesAt);
  if (!isStartGrid(startGrid)) throw new ReplayError(GARBLED);
  return {
    rulesVersion: header.getUint8(1),
    deal: liveSeeds === 0 ? seeds[0]! : seeds,
    moves: Array.from(bytes.subarray(movesAt, checkAt), toMove),
    ...(startGrid.length > 0 && { startGrid }),
  };
}
