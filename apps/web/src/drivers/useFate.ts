import { saltedDealSeed } from '@blokaz/engine';
import { getGame } from '@blokaz/sdk';
import { useEffect } from 'react';
import type { Address } from 'viem';
import type { RunSlot } from '../runs/machine.ts';
import { readDeal, type Run } from '../runs/run.ts';
import { blokaz } from '../network/network.ts';
import { useRead } from '../network/useRead.ts';

/** What the chain has made of a run. `dropped`: the block that started it is no longer on the chain. */
export type Fate = 'open' | 'recorded' | 'abandoned' | 'dropped';

export const LOSSES: Partial<Record<Fate, string>> = {
  abandoned: 'This game was closed when you started another, so it can no longer be recorded.',
  dropped: 'The network dropped the start of this game, so it can no longer be recorded.',
};

async function readFate(run: Run, player: Address): Promise<Fate> {
  const gameId = BigInt(run.gameId!);
  const game = await getGame(blokaz, gameId);
  if (game?.player !== player) return 'dropped';
  if (run.seed && saltedDealSeed(run.seed, game.salt) !== readDeal(run)) return 'dropped';
  if (game.status === 'active') return 'open';
  return game.status === 'abandoned' ? 'abandoned' : 'recorded';
}

/**
 * Watches a started run's game on the chain. It is `undefined` until a read succeeds. A loss is
 * never saved: a lagging node can report one that the next read takes back.
 */
export function useFate(slot: RunSlot, run: Run | null, player: Address): Fate | undefined {
  const status = run?.status;
  const { data: fate } = useRead(
    ['fate', run?.id, run?.gameId, status === 'recorded'],
    () => readFate(run!, player),
    {
      enabled: run?.gameId !== undefined,
      refetchInterval: status === 'submitting' ? 1500 : 10_000,
    },
  );

  useEffect(() => {
    if (!run?.seed) return;
    const isWaiting = run.status === 'finished' || run.status === 'submitting';
    if (fate === 'recorded' && isWaiting) slot.apply(run, 'record');
  }, [slot, run, fate]);
  return fate;
}
