import type { Grid, Lines, Move, ScoreEvent, ShapeDefinition, Tray } from '@blokaz/engine';

/** A move as it happened: enough to animate it and to say it aloud. */
export interface Placement extends Move {
  piece: ShapeDefinition;
  gridBefore: Grid;
  lines: Lines;
  scoreEvent: ScoreEvent;
}

export interface Scene {
  grid: Grid;
  tray: Tray;
  /** For each slot, whether its piece fits anywhere. */
  fits: boolean[];
  /** The move that led here, when it has only just been made. */
  placement?: Placement;
  /** A move to point at. */
  hint?: Move;
  isPlayable: boolean;
}
