import { PROGRAMS } from '@blokaz/engine';
import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, tIn } from '../../platform/words.ts';

/** By the English name, which serves as a program's id. */
const NAMES: Record<string, string> = {
  Sprout: tIn('name of a computer opponent', 'Sprout'),
  Wobble: tIn('name of a computer opponent', 'Wobble'),
  Tinker: tIn('name of a computer opponent', 'Tinker'),
  Stacker: tIn('name of a computer opponent', 'Stacker'),
  Mason: tIn('name of a computer opponent', 'Mason'),
  Planner: tIn('name of a computer opponent', 'Planner'),
  Architect: tIn('name of a computer opponent', 'Architect'),
};

function programName(program: number): string {
  const name = PROGRAMS[program]?.name;
  return name ? (NAMES[name] ?? name) : t('Unknown');
}

export function ProgramName({ program }: { program: number }): ReactNode {
  return (
    <span className="inline-flex max-w-full min-w-0 items-center gap-2 align-middle">
      <Bot className="size-[1.4em] shrink-0 text-cyan-300" />
      <span translate="no" className="min-w-0 font-medium wrap-anywhere">
        {programName(program)}
      </span>
      <span className="rounded-md bg-cyan-300 px-1.5 text-xs font-semibold text-ink">
        {t('Program')}
      </span>
    </span>
  );
}
