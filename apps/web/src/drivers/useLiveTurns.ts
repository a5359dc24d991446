import { explainError, type BlokazError, type Wallet } from '@blokaz/sdk';
import { useEffect, useState } from 'react';
import type { RunSlot } from '../runs/machine.ts';
import { toast } from '../stores/toasts.ts';
import { createTurnTaker } from './live.ts';
import { queryClient } from '../network/useRead.ts';

const WAITS_MS = { soon: 200, idle: 2500, failed: 1500 };

/** Resolves after the wait, or as soon as the player completes a turn. */
function rest(slot: RunSlot, ms: number): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      unsubscribe();
      resolve();
    };
    const timer = setTimeout(wake, ms);
    const unsubscribe = slot.store.subscribe(({ value: run }) => {
      if (run?.status !== 'playing' || run.moves.length % 9 === 0) wake();
    });
  });
}

/**
 * Sends a Live run's turns and fetches its trios for as long as it is on screen. Every failure is
 * tried again by itself, except a refusal by the player, which waits for `retry`.
 */
export function useLiveTurns(
  slot: RunSlot,
  gameId: string | undefined,
  wallet: Wallet | undefined,
): { problem?: BlokazError; retry(): void } {
  const [problem, setProblem] = useState<BlokazError>();
  const [tries, setTries] = useState(0);

  useEffect(() => {
    if (gameId === undefined) return;
    const step = createTurnTaker(slot, BigInt(gameId), wallet);
    let isStopped = false;

    async function keepPlaying(): Promise<void> {
      while (!isStopped) {
        const wasRecorded = slot.get()?.status === 'recorded';
        try {
          const { next, news } = await step();
          setProblem(undefined);
          if (news) toast(news);
          if (!wasRecorded && slot.get()?.status === 'recorded')
            void queryClient.invalidateQueries();
          if (next !== 'again') await rest(slot, WAITS_MS[next]);
        } catch (cause) {
          const error = explainError(cause);
          setProblem(error);
          if (error.code === 'rejected') return;
          await rest(slot, WAITS_MS.failed);
        }
      }
    }

    void keepPlaying();
    return () => {
      isStopped = true;
    };
  }, [slot, gameId, wallet, tries]);

  return {
    problem,
    retry() {
      setProblem(undefined);
      setTries(tries + 1);
    },
  };
}
