export type ShapeFamily = 'single' | 'line' | 'square' | 'L' | 'bigL' | 'T' | 'zigzag';

export interface ShapeDefinition {
  readonly id: string;
  /** Its place in `SHAPES`, by which the contracts know it. */
  readonly index: number;
  readonly family: ShapeFamily;
  /** `[row, col]` of each filled cell, from the top-left corner of the bounding box. */
  readonly cells: readonly (readonly [row: number, col: number])[];
  readonly width: number;
  readonly height: number;
  readonly cellCount: number;
  readonly spawnWeight: number;
  /** 1–8. Only for show: no rule reads it. */
  readonly colorId: number;
}

type Row = [id: string, family: ShapeFamily, drawing: string, spawnWeight: number, colorId: number];

// The order is part of the rules. The contracts' table is generated from this one.
const TABLE: readonly Row[] = [
  ['S1', 'single', '#', 5, 1],
  ['D1', 'single', '##', 8, 1],
  ['D2', 'single', '#/#', 8, 1],
  ['I3H', 'line', '###', 10, 2],
  ['I3V', 'line', '#/#/#', 10, 2],
  ['I4H', 'line', '####', 8, 3],
  ['I4V', 'line', '#/#/#/#', 8, 3],
  ['I5H', 'line', '#####', 4, 3],
  ['I5V', 'line', '#/#/#/#/#', 4, 3],
  ['O2', 'square', '##/##', 10, 4],
  ['O3', 'square', '###/###/###', 3, 4],
  ['O23', 'square', '##/##/##', 6, 4],
  ['L2A', 'L', '#./##', 8, 5],
  ['L2B', 'L', '##/#.', 8, 5],
  ['L2C', 'L', '.#/##', 8, 5],
  ['L2D', 'L', '##/.#', 8, 5],
  ['L3A', 'bigL', '#../#../###', 5, 6],
  ['L3B', 'bigL', '###/..#', 5, 6],
  ['L3C', 'bigL', '###/#..', 5, 6],
  ['L3D', 'bigL', '..#/..#/###', 5, 6],
  ['T1', 'T', '###/.#.', 6, 7],
  ['S1Z', 'zigzag', '.##/##.', 6, 8],
  ['Z1Z', 'zigzag', '##./.##', 6, 8],
];

function toShape([id, family, drawing, spawnWeight, colorId]: Row, index: number): ShapeDefinition {
  const rows = drawing.split('/');
  const cells = rows.flatMap((text, row) =>
    [...text].flatMap((mark, col) => (mark === '#' ? [[row, col] as const] : [])),
  );
  const size = { width: rows[0]!.length, height: rows.length, cellCount: cells.length };
  return { id, index, family, cells, ...size, spawnWeight, colorId };
}

export const SHAPES: readonly ShapeDefinition[] = TABLE.map(toShape);

export const SHAPE_MAP: Readonly<Record<string, ShapeDefinition>> = Object.fromEntries(
  SHAPES.map((shape) => [shape.id, shape]),
);

export const TOTAL_WEIGHT: number = SHAPES.reduce((sum, shape) => sum + shape.spawnWeight, 0);
