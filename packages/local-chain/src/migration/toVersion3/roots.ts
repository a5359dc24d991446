import type { Address } from 'viem';
import type { State } from '../../state.ts';
import { storageOf } from '../storage.ts';
import { DUEL_COUNT, duelAt, isRootUsedAt } from './layout.ts';

/** In version 3 a fleet's root can be used in only one duel, so the roots of earlier duels are marked as used. */
export function markUsedRoots(state: State, duels: Address): void {
  const storage = storageOf(state, duels);
  for (let id = 1n; id <= storage.read(DUEL_COUNT); id++) {
    const { creatorRoot, opponentRoot } = duelAt(id);
    for (const field of [creatorRoot, opponentRoot])
      storage.write(isRootUsedAt(storage.read(field)), 1n);
  }
}
