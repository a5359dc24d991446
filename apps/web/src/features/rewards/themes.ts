import type { Totals } from './totals.ts';

export interface Theme {
  /** Its name in `themes.css`. */
  id: string;
  name: string;
  about: string;
  /** The theme is earned when this total reaches `target`. */
  total: keyof Totals;
  target: number;
}

/** The first is the default. The next two are never locked, since some players need them. */
export const THEMES: Theme[] = [
  { id: 'midnight', name: 'Midnight', about: 'The original', total: 'lines', target: 0 },
  { id: 'daylight', name: 'Daylight', about: 'Light', total: 'lines', target: 0 },
  { id: 'signs', name: 'Signs', about: 'For colour blindness', total: 'lines', target: 0 },
  { id: 'lagoon', name: 'Lagoon', about: 'Sea glass', total: 'missions', target: 3 },
  { id: 'forest', name: 'Forest', about: 'Moss and berries', total: 'levels', target: 15 },
  { id: 'ember', name: 'Ember', about: 'Warm jewels', total: 'streak', target: 3 },
  { id: 'candy', name: 'Candy', about: 'Light and sweet', total: 'lines', target: 750 },
  { id: 'neon', name: 'Neon', about: 'Arcade lights', total: 'missions', target: 21 },
];
