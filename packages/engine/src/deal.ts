import { DeterministicRNG } from './rng.ts';
import { SHAPE_MAP, SHAPES, TOTAL_WEIGHT, type ShapeDefinition } from './shapes.ts';

export type Trio = [ShapeDefinition, ShapeDefinition, ShapeDefinition];

/** The three slots. One whose piece is placed, or whose trio has not come, is `null`. */
export type Tray = (ShapeDefinition | null)[];

/**
 * Gives a game's trios in order, counted from 0. It returns `undefined` for one that is not known
 * yet, and is then asked for the same one again. The Relaxed rules pass over some, which count too.
 */
export type TrioSource = (dealIndex: number) => Trio | undefined;

/** What fixes a game's pieces: one deal seed, or, in a Live game, one for each trio. */
export type Deal = bigint | readonly bigint[];

const SHAPE_BY_TICKET = SHAPES.flatMap((shape) =>
  Array.from({ length: shape.spawnWeight }, () => shape),
);

export function selectShape(rng: DeterministicRNG): ShapeDefinition {
  return SHAPE_BY_TICKET[rng.nextInt(TOTAL_WEIGHT)]!;
}

export function dealThree(rng: DeterministicRNG): Trio {
  return [selectShape(rng), selectShape(rng), selectShape(rng)];
}

/** A source of the trios that are known so far, each given as its three shapes' ids. */
export function knownTrios(trios: readonly (readonly string[])[]): TrioSource {
  return (dealIndex) => trios[dealIndex]?.map((id) => SHAPE_MAP[id]!) as Trio | undefined;
}

export function trioSource(deal: Deal): TrioSource {
  if (typeof deal === 'bigint') {
    const rng = new DeterministicRNG(deal);
    return () => dealThree(rng);
  }
  return (dealIndex) => {
    const seed = deal[dealIndex];
    return seed === undefined ? undefined : dealThree(new DeterministicRNG(seed));
  };
}
