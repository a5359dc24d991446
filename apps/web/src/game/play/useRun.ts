import type { Move } from '@blokaz/engine';
import { useLayoutEffect, useState } from 'react';
import { useSaved } from '../../platform/storage/useSaved.ts';
import type { RunSlot } from '../runs/machine.ts';
import type { Run } from '../runs/run.ts';
import { createFollower, NO_GAME, type GameState } from './state.ts';

export interface Play {
  run: Run | null;
  game: GameState;
  /** Defined only while the run accepts moves. */
  onMove?(move: Move): void;
  /** Ends the run where it stands. */
  finish(): void;
}

/** Shows the run in a slot, and passes the player's moves to it. Each is saved before it is shown. */
export function useRun(slot: RunSlot): Play {
  const run = useSaved(slot);
  const [follow] = useState(createFollower);
  const game = follow(run ?? NO_GAME);

  useLayoutEffect(() => {
    if (game.isOver && run && slot.get() === run) slot.apply(run, 'end');
  }, [slot, run, game]);

  return {
    run,
    game,
    onMove: run?.status === 'playing' && !game.isOver ? (move) => slot.move(run, move) : undefined,
    finish: () => run && slot.apply(run, 'end'),
  };
}
