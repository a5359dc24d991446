import { solveTray } from '@blokaz/engine';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../platform/words.ts';
import { createFollower, type GameState } from '../play/state.ts';
import type { Run } from '../runs/run.ts';
import { writeMoves, type Script } from '../runs/script.ts';

const STEP_MS = 900;
const DIGITS_PER_TRIO = 9;

/** The states that show how the last trio could have been placed, from its deal on. `null` if it could not. */
function findWayOut(script: Script): GameState[] | null {
  const { moves } = script;
  const before = moves.slice(0, moves.length - (moves.length % DIGITS_PER_TRIO));
  const follow = createFollower();
  const { grid, tray } = follow({ ...script, moves: before });
  const solution = solveTray(grid, tray);
  if (!solution) return null;
  const steps = [0, 1, 2, 3].map((count) =>
    follow({ ...script, moves: before + writeMoves(solution.slice(0, count)) }),
  );
  // Hide the next trio, since the Daily's deal can be played again.
  return steps.with(3, { ...steps[3]!, tray: [null, null, null], isOver: false });
}

/** After a game that ran out of room: says whether its last trio could have been placed, and shows how. */
export function LastTrio({
  run,
  onShow,
}: {
  run: Run;
  onShow(state: GameState | undefined): void;
}): ReactNode {
  const [steps] = useState(() => findWayOut(run));
  const [step, setStep] = useState<number>();

  useEffect(() => {
    if (step === undefined || !steps) return;
    onShow(steps[step]);
    const timer = setTimeout(() => setStep(Math.min(step + 1, steps.length - 1)), STEP_MS);
    return () => {
      clearTimeout(timer);
      onShow(undefined);
    };
  }, [step, steps, onShow]);

  return (
    <p className="text-sm text-muted">
      {steps
        ? `${t('The last three pieces could all have fitted.')} `
        : t('There was no way to fit the last three pieces.')}
      {steps && (
        <button
          type="button"
          className="link"
          onClick={() => setStep(step === undefined ? 0 : undefined)}
        >
          {step === undefined ? t('Show me') : t('My board')}
        </button>
      )}
    </p>
  );
}
