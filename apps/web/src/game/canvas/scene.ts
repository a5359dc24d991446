import type { Grid, Lines, Move, ScoreEvent, ShapeDefinition, Tray } from '@blokaz/engine';

/** A move as it happened: enough to animate it and to say it aloud. */
export interface Placement extends Move {
  piece: ShapeDefinition;
  gridBefore: Grid;
  lines: Lines;
  scoreEvent: ScoreEvent;
}

/** What lies on a cell in Adventure. `cracked` is ice that one more clear will break. */
export type Mark = 'gem' | 'ice' | 'cracked';

export interface Scene {
  grid: Grid;
  tray: Tray;
  /** For each slot, whether its piece fits anywhere. */
  fits: boolean[];
  /** The move that led here, when it has only just been made. */
  placement?: Placement;
  /** By cell, `row * 9 + col`. */
  marks?: ReadonlyMap<number, Mark>;
  /** A move to point at. */
  hint?: Move;
  streak: number;
  /** Something to celebrate, such as a new best. It is shown on the move that first sets it. */
  cheer?: string;
  isPlayable: boolean;
}
