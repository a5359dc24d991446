export interface Move {
  /** The tray slot, 0–2. */
  pieceIndex: number;
  /** With `col`, the top-left corner of the shape's bounding box. */
  row: number;
  col: number;
}

const MOVE_BITS = 10;
const MOVES_PER_WORD = 25;
/** Five moves are 50 bits, which a double holds exactly, so a word takes five `bigint` steps. */
const MOVES_PER_CHUNK = 5;
const CHUNK_BITS = BigInt(MOVES_PER_CHUNK * MOVE_BITS);

function toCode({ pieceIndex, row, col }: Move): number {
  if ((pieceIndex & 3) !== pieceIndex || (row & 15) !== row || (col & 15) !== col) {
    throw new RangeError(`Slot ${pieceIndex}, row ${row}, column ${col} does not fit in a move`);
  }
  return (pieceIndex << 8) | (row << 4) | col;
}

export function fromCode(code: number): Move {
  return { pieceIndex: code >> 8, row: (code >> 4) & 15, col: code & 15 };
}

/** Packs moves as the contracts read them: 10 bits each, 25 to a word, lowest bits first. */
export function packMoves(moves: readonly Move[]): bigint[] {
  const words = new Array<bigint>(Math.ceil(moves.length / MOVES_PER_WORD)).fill(0n);
  moves.forEach((move, index) => {
    const shift = BigInt((index % MOVES_PER_WORD) * MOVE_BITS);
    words[Math.floor(index / MOVES_PER_WORD)]! |= BigInt(toCode(move)) << shift;
  });
  return words;
}

/** Says why the words are not exactly `moveCount` packed moves, if they are not. */
export function findPackingFault(words: readonly bigint[], moveCount: number): string | undefined {
  if (!Number.isInteger(moveCount) || moveCount < 0) return `${moveCount} is not a move count`;
  const expected = Math.ceil(moveCount / MOVES_PER_WORD);
  if (words.length !== expected) {
    return `${moveCount} moves take ${expected} words, but there are ${words.length}`;
  }
  const stray = words.findIndex((word, index) => {
    const used = Math.min(MOVES_PER_WORD, moveCount - index * MOVES_PER_WORD);
    return word >> BigInt(used * MOVE_BITS) !== 0n;
  });
  return stray < 0 ? undefined : `Word ${stray} has bits set beyond its moves`;
}

/** The 10-bit code of each move in well-packed words. */
export function unpackCodes(words: readonly bigint[], moveCount: number): Uint16Array {
  const codes = new Uint16Array(words.length * MOVES_PER_WORD);
  let index = 0;
  for (let word of words) {
    for (let chunk = 0; chunk < MOVES_PER_WORD / MOVES_PER_CHUNK; chunk++) {
      let bits = Number(BigInt.asUintN(50, word));
      word >>= CHUNK_BITS;
      for (let move = 0; move < MOVES_PER_CHUNK; move++) {
        codes[index++] = bits & 1023;
        bits /= 1024;
      }
    }
  }
  return codes.subarray(0, moveCount);
}

/** The reverse of `packMoves`. Throws on a wrong number of words or on stray bits. */
export function unpackMoves(words: readonly bigint[], moveCount: number): Move[] {
  const fault = findPackingFault(words, moveCount);
  if (fault) throw new RangeError(fault);
  return Array.from(unpackCodes(words, moveCount), fromCode);
}
