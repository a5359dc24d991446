// A Versus match: 15 trios from a secret seed, each played as an Arena's turn is.
import { keccak, toWord, type Hex } from './bytes.ts';
import { dealThree } from './deal.ts';
import type { Move } from './moves.ts';
import type { Replay } from './replay.ts';
import { DeterministicRNG } from './rng.ts';
import { RULES_VERSION } from './rules.ts';

export const MATCH_TURNS = 15;
/** A turn's time, from when its trio is first given. */
export const TURN_SECONDS = 30;

/** A table's trios, each as its three shapes' ids. */
export function dealTable(seed: Hex): string[][] {
  const rng = new DeterministicRNG(BigInt(seed));
  return Array.from({ length: MATCH_TURNS }, () => dealThree(rng).map(({ id }) => id));
}

/** What each player is given before their first trio, to check the seed against once it is public. */
export const tableHash = (seed: Hex): Hex => keccak(toWord(seed));

/** The game that these turns make, for `playReplay`. With one more trio than turns, it stands at the start of that turn. */
export function matchReplay(
  trios: readonly (readonly string[])[],
  turns: readonly (readonly Move[])[],
): Replay {
  const placed = turns.map((moves) => moves.length);
  return { rulesVersion: RULES_VERSION, deal: [], trios, moves: turns.flat(), placed };
}
