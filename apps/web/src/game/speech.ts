import type { Grid, ShapeDefinition } from '@blokaz/engine';
import type { Held } from '../canvas/hand.ts';
import { plural } from '@blokaz/look';
import type { GameState } from './state.ts';

const PIECE_NAMES: Record<string, string> = {
  S1: 'single block',
  L2A: 'small corner, bend at bottom left',
  L2B: 'small corner, bend at top left',
  L2C: 'small corner, bend at bottom right',
  L2D: 'small corner, bend at top right',
  L3A: 'big corner, bend at bottom left',
  L3B: 'hook, three across with one below the right end',
  L3C: 'hook, three across with one below the left end',
  L3D: 'big corner, bend at bottom right',
  T1: 'T, three across with one below the middle',
  S1Z: 'zigzag, top pair to the right',
  Z1Z: 'zigzag, top pair to the left',
};

function nameOf({ id, width, height }: ShapeDefinition): string {
  if (PIECE_NAMES[id]) return PIECE_NAMES[id];
  if (height === 1) return `${width} across`;
  return width === 1 ? `${height} down` : `block ${width} wide and ${height} tall`;
}

function describeTray({ tray, fits }: GameState): string {
  const pieces = tray.flatMap((piece, slot) =>
    piece ? [`${slot + 1}: ${nameOf(piece)}${fits[slot] ? '' : ', fits nowhere'}`] : [],
  );
  return pieces.length > 0 ? `Tray. ${pieces.join('. ')}.` : 'The tray is empty.';
}

export function describeHeld({ piece, ghost }: Held, withName: boolean): string {
  const spot =
    ghost &&
    `Row ${ghost.row + 1}, column ${ghost.col + 1}: ${ghost.isLegal ? 'fits' : 'blocked'}.`;
  return [withName && `Holding ${nameOf(piece)}.`, spot].filter(Boolean).join(' ');
}

export function describeGame(game: GameState): string {
  const event = game.placement?.scoreEvent;
  return [
    event && `Placed for ${plural(event.totalPoints, 'point')}.`,
    event?.linesCleared && `${plural(event.linesCleared, 'line')} cleared.`,
    game.streak > 1 && `Combo ${game.streak}.`,
    game.isOver && 'Game over.',
    `Score ${game.score}.`,
    describeTray(game),
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeRow(grid: Grid, row: number): string {
  const filled = [...grid.subarray(row * 9, row * 9 + 9)].flatMap((colorId, col) =>
    colorId ? [col + 1] : [],
  );
  return `Row ${row + 1}: ${filled.length > 0 ? `filled at ${filled.join(', ')}` : 'empty'}`;
}
