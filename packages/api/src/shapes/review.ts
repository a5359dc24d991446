import * as v from 'valibot';
import { noted } from '../fields.ts';

export const review = noted(
  v.nullable(
    v.object({ version: v.number(), accuracy: v.nullable(v.number()), trios: v.number() }),
  ),
  'The coach’s measure of the game: its accuracy in thousandths, over this many graded trios. It is null until the game is over and has been reviewed',
);
