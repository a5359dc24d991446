import type { Division } from '@blokaz/look';
import { tIn } from '../../platform/words.ts';

/** By the English name, which serves as a division's id. */
const NAMES: Record<string, string> = {
  Pebble: tIn('division of Versus ratings', 'Pebble'),
  Brick: tIn('division of Versus ratings', 'Brick'),
  Amber: tIn('division of Versus ratings', 'Amber'),
  Jade: tIn('division of Versus ratings', 'Jade'),
  Ruby: tIn('division of Versus ratings', 'Ruby'),
  Diamond: tIn('division of Versus ratings', 'Diamond'),
};

export const nameDivision = ({ name }: Division): string => NAMES[name] ?? name;
