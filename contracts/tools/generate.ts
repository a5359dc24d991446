import { SHAPES, TOTAL_WEIGHT, type ShapeDefinition } from '@blokaz/engine';
import { readFileSync, writeFileSync } from 'node:fs';
import { formatAbiItem } from 'viem/utils';
import { CONTRACTS_DIR, readArtifact } from './forge.ts';

const NOTICE = 'Do not edit: `npm run generate` writes it from';
const SDK_GENERATED = `${CONTRACTS_DIR}../packages/sdk/src/generated/`;
const ABIS = {
  // One proxy answers for both.
  gameAbi: ['BlokzGame', 'BlokzViews'],
  playKeysAbi: ['PlayKeys'],
  duelAbi: ['BlokzDuel'],
  trophyAbi: ['BlokzTrophy'],
};
// In files apart, so that a bundler can leave them out of an app's first screens.
const SUPPORT_ABIS = { parentsAbi: ['Parents'], forwarderAbi: ['BlokzForwarder'] };
const ARENA_ABIS = { arenaAbi: ['BlokzArena'], beaconAbi: ['Beacon'] };
const FUEL_ABIS = { fuelAbi: ['Fuel'] };
const ADMIN_ABIS = { timelockAbi: ['TimelockController'] };

/** Nine bytes, as the replay library reads them: rows that lie 16 bits apart. */
function toPiece({ cells }: ShapeDefinition): string {
  const bits = cells.reduce((sum, [row, col]) => sum | (1n << BigInt(row * 16 + col)), 0n);
  return bits.toString(16).padStart(18, '0');
}

function writeShapeTable(): string {
  const table = (copies: (shape: ShapeDefinition) => number): string =>
    SHAPES.map(
      (shape) => `        /* ${shape.id.padEnd(3)} */ hex"${toPiece(shape).repeat(copies(shape))}"`,
    ).join('\n');
  return `// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

// ${NOTICE} the engine's table.
library ShapeTable {
    uint256 internal constant SHAPE_COUNT = ${SHAPES.length};
    uint256 internal constant TOTAL_WEIGHT = ${TOTAL_WEIGHT};

    bytes internal constant PIECE_BY_SHAPE =
${table(() => 1)};

    /// @dev Each piece as many times as its weight, so that a draw is one lookup.
    bytes internal constant PIECE_BY_TICKET =
${table((shape) => shape.spawnWeight)};
}
`;
}

function writeAbis(abis: Record<string, string[]>): string {
  const tables = Object.entries(abis).map(([name, contracts]) => {
    const items = contracts
      .flatMap((one) => readArtifact(one).abi)
      .filter((item) => 'name' in item);
    const lines = items
      .toSorted((a, b) => (a.type + formatAbiItem(a) < b.type + formatAbiItem(b) ? -1 : 1))
      .map((item) =>
        JSON.stringify(item, (key, value) => (key === 'internalType' ? undefined : value)),
      );
    return `export const ${name} = [\n  ${[...new Set(lines)].join(',\n  ')},\n] as const;\n`;
  });
  return [`// ${NOTICE} forge's output.\n`, ...tables].join('\n');
}

const GENERATED = {
  shapes: { path: `${CONTRACTS_DIR}src/libraries/ShapeTable.sol`, write: writeShapeTable },
  abis: { path: `${SDK_GENERATED}abis.ts`, write: () => writeAbis(ABIS) },
  supportAbis: { path: `${SDK_GENERATED}supportAbis.ts`, write: () => writeAbis(SUPPORT_ABIS) },
  arenaAbis: { path: `${SDK_GENERATED}arenaAbis.ts`, write: () => writeAbis(ARENA_ABIS) },
  fuelAbis: { path: `${SDK_GENERATED}fuelAbis.ts`, write: () => writeAbis(FUEL_ABIS) },
  adminAbis: { path: `${SDK_GENERATED}adminAbis.ts`, write: () => writeAbis(ADMIN_ABIS) },
};

export function generate(name: keyof typeof GENERATED): void {
  writeFileSync(GENERATED[name].path, GENERATED[name].write());
}

export function isStale(name: keyof typeof GENERATED): boolean {
  return readFileSync(GENERATED[name].path, 'utf8') !== GENERATED[name].write();
}
