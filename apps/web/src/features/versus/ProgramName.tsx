import { PROGRAMS } from '@blokaz/engine';
import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';

const programName = (program: number): string => PROGRAMS[program]?.name ?? 'Unknown';

export function ProgramName({ program }: { program: number }): ReactNode {
  return (
    <span className="inline-flex max-w-full min-w-0 items-center gap-2 align-middle">
      <Bot className="size-[1.4em] shrink-0 text-cyan-300" />
      <span translate="no" className="truncate font-medium">
        {programName(program)}
      </span>
      <span className="rounded-md bg-cyan-300 px-1.5 text-xs font-semibold text-ink">Program</span>
    </span>
  );
}
