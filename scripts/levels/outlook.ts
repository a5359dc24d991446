// How a simulated player judges a position that it has in mind.
import type { Level } from '../../apps/web/src/features/adventure/level.ts';
import type { Board } from '../../packages/engine/src/board.ts';

export interface Outlook {
  board: Board;
  /** The gems and ice that are left, with how many clears each still takes. */
  marks: { cell: number; lines: number; clears: number }[];
  score: number;
  lines: number;
  streak: number;
  longestStreak: number;
  /** Moves in a row that have cleared nothing. */
  dryMoves: number;
}

/** In a band of three rows: one row, the first column, and every cell with one to its right. */
const ROW = 0x1ff;
const COLUMN = 0x40201;
const HAS_RIGHT = 0xff * COLUMN;

export function countBits(bits: number): number {
  bits -= (bits >> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
  return Math.imul((bits + (bits >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** A cell's row and column, as `Board.place` reports full lines. */
export function linesThrough(cell: number): number {
  return (1 << Math.floor(cell / 9)) | (1 << (9 + (cell % 9)));
}

function bandRoughness(band: number): number {
  const across = countBits((band ^ (band >> 1)) & HAS_RIGHT);
  const down = countBits((band ^ (band >> 9)) & (ROW | (ROW << 9)));
  const walls = countBits(~band & (COLUMN | (COLUMN << 8)));
  return across + down + walls + countBits(band) / 2;
}

/** The length of the edge between filled and empty cells, and a half for each block. Walls count as filled. */
export function roughness({ top, middle, bottom }: Board): number {
  const walls = countBits(~top & ROW) + countBits(~bottom & (ROW << 18));
  const seams =
    countBits(((top >> 18) ^ middle) & ROW) + countBits(((middle >> 18) ^ bottom) & ROW);
  return walls + seams + bandRoughness(top) + bandRoughness(middle) + bandRoughness(bottom);
}

/** How near a line is to clearing, from 0 to 1. Rows are lines 0 to 8, and columns 9 to 17. */
function ripeness({ top, middle, bottom }: Board, line: number): number {
  const col = line - 9;
  const filled = countBits(
    line < 9
      ? ((line < 3 ? top : line < 6 ? middle : bottom) >> ((line % 3) * 9)) & ROW
      : ((top >> col) & COLUMN) |
          (((middle >> col) & COLUMN) << 1) |
          (((bottom >> col) & COLUMN) << 2),
  );
  return (filled * filled) / 81;
}

export function isGoalMet({ score = 0, lines = 0, streak = 0 }: Level, now: Outlook): boolean {
  return (
    now.marks.length === 0 &&
    now.score >= score &&
    now.lines >= lines &&
    now.longestStreak >= streak
  );
}

/** How near the goal is, in the units of `roughness`. Only differences mean anything. */
export function promise({ score = 0, lines = 0, streak = 0 }: Level, now: Outlook): number {
  let clearsOwed = 0;
  for (const { cell, clears } of now.marks) {
    const row = ripeness(now.board, Math.floor(cell / 9));
    clearsOwed += clears - 0.8 * Math.max(row, ripeness(now.board, 9 + (cell % 9)));
  }
  // The root makes the last gem matter more than one of many.
  let worth = -60 * Math.sqrt(clearsOwed);

  const wantsStreak = now.longestStreak < streak;
  if (now.lines < lines) worth -= 12 * (lines - now.lines);
  if (now.score < score) worth -= (score - now.score) / 20;
  if (wantsStreak) worth -= 14 * (streak - now.streak) + 2 * now.streak * now.dryMoves;
  if (wantsStreak || now.lines < lines || now.score < score) {
    for (let line = 0; line < 18; line++)
      worth += 5 * ripeness(now.board, line) * ripeness(now.board, line);
  }
  return worth;
}
