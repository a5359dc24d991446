// How a Versus rating is shown.

export const FIRST_RATING = 1200;
/** A rating is provisional until this many matches have moved it. */
export const PLACEMENT_MATCHES = 5;

export interface Division {
  name: string;
  /** The lowest rating in it. */
  from: number;
  /** The colour of its block. */
  colorId: number;
}

/** Lowest first. */
export const DIVISIONS: readonly Division[] = [
  { name: 'Pebble', from: -Infinity, colorId: 9 },
  { name: 'Brick', from: 1100, colorId: 2 },
  { name: 'Amber', from: 1300, colorId: 1 },
  { name: 'Jade', from: 1500, colorId: 5 },
  { name: 'Ruby', from: 1650, colorId: 6 },
  { name: 'Diamond', from: 1800, colorId: 3 },
];

export const divisionOf = (rating: number): Division =>
  DIVISIONS.findLast(({ from }) => rating >= from)!;
