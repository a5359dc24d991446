import { fleetCells, type Fleet } from '@blokaz/engine';
import type { Duel } from '@blokaz/sdk';
import type { Sea } from '../../game/canvas/sea.ts';

/** The board on which `side` has hidden its fleet. Given the `fleet`, it also shows the unanswered shot's result. */
export function seaOfSide({ sides, unanswered }: Duel, side: 0 | 1, fleet?: Fleet): Sea {
  const { shots } = sides[side === 0 ? 1 : 0];
  const lastTarget = sides[0].shots.length > sides[1].shots.length ? 1 : 0;
  const latest = side === lastTarget ? unanswered : undefined;
  const blocks = fleet ? fleetCells(fleet) : sides[side].struck;
  const known = shots.filter((cell) => fleet || cell !== latest);
  return {
    ships: fleet ?? [],
    hits: known.filter((cell) => blocks.includes(cell)),
    misses: known.filter((cell) => !blocks.includes(cell)),
    latest,
  };
}
