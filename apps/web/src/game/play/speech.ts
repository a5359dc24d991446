import type { Grid, ShapeDefinition } from '@blokaz/engine';
import type { Held } from '../canvas/hand.ts';
import type { Mark } from '../canvas/scene.ts';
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

const MARK_NAMES: Record<Mark, string> = { gem: 'Gem', ice: 'Ice', cracked: 'Cracked ice' };
const COLUMNS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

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
    event && !game.grid.some(Boolean) && 'The board is empty.',
    game.streak > 1 && `Combo ${game.streak}.`,
    game.isOver && 'Game over.',
    `Score ${game.score}.`,
    describeTray(game),
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeRow(grid: Grid, row: number, marks?: GameState['marks']): string {
  const list = (name: string, has: (cell: number) => unknown): string => {
    const cols = COLUMNS.filter((col) => has(row * 9 + col - 1));
    return cols.length > 0 ? `${name} at ${cols.join(', ')}` : '';
  };
  return [
    `Row ${row + 1}: ${list('filled', (cell) => grid[cell]) || 'empty'}`,
    ...Object.entries(marks ? MARK_NAMES : {}).map(([mark, name]) =>
      list(name, (cell) => marks!.get(cell) === mark),
    ),
  ]
    .filter(Boolean)
    .join('. ');
}
