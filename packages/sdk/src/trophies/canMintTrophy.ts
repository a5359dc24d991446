import type { Address } from 'viem';
import { readContract } from 'viem/actions';
import { trophyContract, type Blokaz } from '../blokaz.ts';

const KINDS = ['tournament', 'week', 'duel'] as const;

/** What a trophy is for: a tournament's id, an epoch or a duel's id. */
export interface Contest {
  kind: (typeof KINDS)[number];
  id: bigint;
}

export function encodeContest({ kind, id }: Contest): [number, bigint] {
  return [KINDS.indexOf(kind), id];
}

/** Whether the player has won this trophy and not minted it yet. */
export function canMintTrophy(
  blokaz: Blokaz,
  { contest, player }: { contest: Contest; player: Address },
): Promise<boolean> {
  return readContract(blokaz.client, {
    ...trophyContract(blokaz),
    functionName: 'canMint',
    args: [...encodeContest(contest), player],
  });
}
