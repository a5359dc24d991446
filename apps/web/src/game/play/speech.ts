import type { Grid, ShapeDefinition } from '@blokaz/engine';
import { LANGUAGE } from '../../platform/language.ts';
import { t, tIn } from '../../platform/words.ts';
import type { Held } from '../canvas/hand.ts';
import type { Mark } from '../canvas/scene.ts';
import type { GameState } from './state.ts';

const PIECE_NAMES: Record<string, string> = {
  S1: t('single block'),
  L2A: t('small corner, bend at bottom left'),
  L2B: t('small corner, bend at top left'),
  L2C: t('small corner, bend at bottom right'),
  L2D: t('small corner, bend at top right'),
  L3A: t('big corner, bend at bottom left'),
  L3B: t('hook, three across with one below the right end'),
  L3C: t('hook, three across with one below the left end'),
  L3D: t('big corner, bend at bottom right'),
  T1: t('T, three across with one below the middle'),
  S1Z: t('zigzag, top pair to the right'),
  Z1Z: t('zigzag, top pair to the left'),
};

const MARKS: Record<Mark, (columns: string) => string> = {
  gem: (columns) => tIn('columns of a row', 'Gem at {columns}', { columns }),
  ice: (columns) => tIn('columns of a row', 'Ice at {columns}', { columns }),
  cracked: (columns) => tIn('columns of a row', 'Cracked ice at {columns}', { columns }),
};
const COLUMNS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
let lists: Intl.ListFormat | undefined;

function listColumns(columns: number[]): string {
  if (columns.length === 0) return '';
  // It is slow to make, so an empty board does without. By language alone, since some regions' English would add an "and".
  lists ??= new Intl.ListFormat(LANGUAGE, { type: 'unit', style: 'short' });
  return lists.format(columns.map(String));
}

export function namePiece({ id, width, height }: ShapeDefinition): string {
  if (PIECE_NAMES[id]) return PIECE_NAMES[id];
  if (height === 1) return tIn('a bar of blocks', '{width} across', { width });
  return width === 1
    ? tIn('a bar of blocks', '{height} down', { height })
    : t('block {width} wide and {height} tall', { width, height });
}

function describeTray({ tray, fits }: GameState): string {
  const pieces = tray.flatMap((piece, slot) => {
    if (!piece) return [];
    const name = namePiece(piece);
    return `${slot + 1}: ${fits[slot] ? name : t('{piece}, fits nowhere', { piece: name })}`;
  });
  return pieces.length > 0 ? `${t('Tray.')} ${pieces.join('. ')}.` : t('The tray is empty.');
}

export function describeHeld({ piece, ghost }: Held, withName: boolean): string {
  const at = ghost && { row: ghost.row + 1, column: ghost.col + 1 };
  const spot =
    at &&
    (ghost.isLegal
      ? t('Row {row}, column {column}: fits.', at)
      : t('Row {row}, column {column}: blocked.', at));
  return [withName && t('Holding {piece}.', { piece: namePiece(piece) }), spot]
    .filter(Boolean)
    .join(' ');
}

export function describeGame(game: GameState): string {
  const event = game.placement?.scoreEvent;
  return [
    event &&
      t('{count, plural, one {Placed for # point.} other {Placed for # points.}}', {
        count: event.totalPoints,
      }),
    event?.linesCleared &&
      t('{count, plural, one {# line cleared.} other {# lines cleared.}}', {
        count: event.linesCleared,
      }),
    event && !game.grid.some(Boolean) && t('The board is empty.'),
    game.streak > 1 && t('Combo {streak}.', { streak: game.streak }),
    game.isOver && t('Game over.'),
    tIn('the score so far', 'Score {score}.', { score: game.score }),
    describeTray(game),
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeRow(grid: Grid, row: number, marks?: GameState['marks']): string {
  const list = (has: (cell: number) => unknown): string =>
    listColumns(COLUMNS.filter((col) => has(row * 9 + col - 1)));
  const filled = list((cell) => grid[cell]);
  return [
    filled
      ? t('Row {row}: filled at {columns}', { row: row + 1, columns: filled })
      : t('Row {row}: empty', { row: row + 1 }),
    ...Object.entries(marks ? MARKS : {}).map(([mark, describe]) => {
      const columns = list((cell) => marks!.get(cell) === mark);
      return columns && describe(columns);
    }),
  ]
    .filter(Boolean)
    .join('. ');
}
