import { createContext, createElement, use, type ComponentType, type ReactNode } from 'react';
import { Boundary } from '../../platform/ui/Boundary.tsx';
import type { Run } from '../runs/run.ts';

/** The component that every result shows below its score. The app shell sets it to the next reward to play for. */
export const ResultFooterContext = createContext<ComponentType<{ run: Pick<Run, 'id'> }>>(
  () => null,
);

export function ResultFooter({ run }: { run: Pick<Run, 'id'> }): ReactNode {
  return <Boundary fallback={null}>{createElement(use(ResultFooterContext), { run })}</Boundary>;
}
