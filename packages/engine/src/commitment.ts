import { CELL_COUNT } from './board.ts';
import { keccak, toWord, type Hex } from './bytes.ts';
import { fleetCells, isLegalFleet, type Fleet } from './fleet.ts';

/** The answer to a shot, with all that the contract needs to check it against a root. */
export interface CellProof {
  isBlock: boolean;
  salt: Hex;
  /** Seven, lowest first. */
  siblings: Hex[];
}

const hash = (...values: (bigint | Hex)[]): Hex => keccak(...values.map(toWord));

/** The tree's levels, from the 81 leaves up to the root. */
function buildTree(fleet: Fleet, secret: Hex): Hex[][] {
  if (!isLegalFleet(fleet)) {
    throw new RangeError('A fleet is three shapes of 4, 3 and 3 cells that lie apart on the board');
  }
  const blocks = fleetCells(fleet);
  let level = Array.from({ length: CELL_COUNT }, (_, cell) =>
    hash(BigInt(blocks.includes(cell)), BigInt(cell), hash(secret, BigInt(cell))),
  );
  const levels = [level];
  while (level.length > 1) {
    level = level.flatMap((left, at, all) =>
      at % 2 === 0 ? [hash(left, all[at + 1] ?? left)] : [],
    );
    levels.push(level);
  }
  return levels;
}

/** The Merkle root that commits a player to a fleet. Use a new random `secret` for every duel. */
export function fleetRoot(fleet: Fleet, secret: Hex): Hex {
  return buildTree(fleet, secret).at(-1)![0]!;
}

export function proveCell(fleet: Fleet, secret: Hex, cell: number): CellProof {
  const levels = buildTree(fleet, secret).slice(0, -1);
  if (!(cell in levels[0]!)) throw new RangeError(`Cell ${cell} is not on the board`);
  return {
    isBlock: fleetCells(fleet).includes(cell),
    salt: hash(secret, BigInt(cell)),
    siblings: levels.map((level, height) => level[(cell >> height) ^ 1] ?? level[cell >> height]!),
  };
}
