import { tIn } from '../../platform/words.ts';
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
  {
    id: 'midnight',
    name: tIn('name of a colour theme', 'Midnight'),
    about: tIn('describes a colour theme', 'The original'),
    total: 'lines',
    target: 0,
  },
  {
    id: 'daylight',
    name: tIn('name of a colour theme', 'Daylight'),
    about: tIn('describes a colour theme', 'Light'),
    total: 'lines',
    target: 0,
  },
  {
    id: 'signs',
    name: tIn('name of a colour theme', 'Signs'),
    about: tIn('describes a colour theme', 'For colour blindness'),
    total: 'lines',
    target: 0,
  },
  {
    id: 'lagoon',
    name: tIn('name of a colour theme', 'Lagoon'),
    about: tIn('describes a colour theme', 'Sea glass'),
    total: 'missions',
    target: 3,
  },
  {
    id: 'forest',
    name: tIn('name of a colour theme', 'Forest'),
    about: tIn('describes a colour theme', 'Moss and berries'),
    total: 'levels',
    target: 15,
  },
  {
    id: 'ember',
    name: tIn('name of a colour theme', 'Ember'),
    about: tIn('describes a colour theme', 'Warm jewels'),
    total: 'streak',
    target: 3,
  },
  {
    id: 'candy',
    name: tIn('name of a colour theme', 'Candy'),
    about: tIn('describes a colour theme', 'Light and sweet'),
    total: 'lines',
    target: 750,
  },
  {
    id: 'neon',
    name: tIn('name of a colour theme', 'Neon'),
    about: tIn('describes a colour theme', 'Arcade lights'),
    total: 'missions',
    target: 21,
  },
];
