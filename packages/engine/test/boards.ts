import type { Grid } from '../src/index.ts';

export const toGrid = (rows: string[]): Grid =>
  Uint8Array.from(rows.join(''), (mark) => Number(mark === '#'));

export const toRows = (grid: Grid) =>
  Array.from(grid, (colorId) => (colorId ? '#' : '.'))
    .join('')
    .match(/.{9}/g);
