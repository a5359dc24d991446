import type { ReactNode } from 'react';
import type { Run } from '../runs/run.ts';

export function NextGoal({ run }: { run: Run }): ReactNode {
  return run && null;
}
