import type { ShapeDefinition } from './shapes.ts';

const POINTS_PER_LINE = 90;
const BONUS_PER_LINE_AND_STREAK = 50;

export interface ScoreEvent {
  basePoints: number;
  linePoints: number;
  comboBonus: number;
  /** Only under the Relaxed rules, and only for a move that empties the board. */
  emptyBoardBonus?: number;
  totalPoints: number;
  linesCleared: number;
  newComboStreak: number;
}

/** Scores one placement under version 1 of the rules. `streak` is the streak before it. */
export function calculateScore(
  piece: ShapeDefinition,
  linesCleared: number,
  streak: number,
): ScoreEvent {
  const newComboStreak = linesCleared > 0 ? streak + 1 : 0;
  const basePoints = piece.cellCount;
  const linePoints = POINTS_PER_LINE * linesCleared;
  const comboBonus = BONUS_PER_LINE_AND_STREAK * linesCleared * newComboStreak;
  const totalPoints = basePoints + linePoints + comboBonus;
  return { basePoints, linePoints, comboBonus, totalPoints, linesCleared, newComboStreak };
}
