import type { Move } from '@blokaz/engine';
import { useLayoutEffect, useState } from 'react';
import { changeRun, writeMoves, type Run, type RunSlot } from '../stores/runs.ts';
import { useSaved } from '../stores/saved.ts';
import { countGame } from '../stores/stats.ts';
import { createFollower, NO_GAME, type GameState } from './state.ts';

export interface Play {
  run: Run | null;
  game: GameState;
  /** Present only while the run takes moves. */
  onMove?(move: Move): void;
  /** Ends the run where it stands. */
  finish(): void;
}

function finishRun(slot: RunSlot, run: Run, { score, lines, longestCombo }: GameState): void {
  if (slot.get() !== run || run.status !== 'playing') return;
  if (run.moves !== '') countGame({ id: run.id, day: run.day, score, lines, longestCombo });
  changeRun(slot, run, { status: 'finished' });
}

/** Plays the run in a slot. Each move is saved before it is shown. */
export function useRun(slot: RunSlot): Play {
  const run = useSaved(slot);
  const [follow] = useState(createFollower);
  const game = follow(run ?? NO_GAME);

  useLayoutEffect(() => {
    if (run && game.isOver) finishRun(slot, run, game);
  }, [slot, run, game]);

  function onMove(move: Move): void {
    // If another tab has moved meanwhile, this move was chosen on a board that is gone.
    slot.update((newest) =>
      run && newest === run ? { ...run, moves: run.moves + writeMoves([move]) } : newest,
    );
  }

  return {
    run,
    game,
    onMove: run?.status === 'playing' && !game.isOver ? onMove : undefined,
    finish: () => run && finishRun(slot, run, game),
  };
}

export function hasEnded(run: Run | null): run is Run {
  return run !== null && run.status !== 'starting' && run.status !== 'playing';
}
