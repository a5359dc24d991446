import type { ReactNode } from 'react';
import { formatNumber } from '../../platform/format.ts';
import { t } from '../../platform/words.ts';

interface MeterProps {
  label: string;
  value: number;
  target: number;
}

/** A bar with its figures beside it, or under it where there is no room. */
export function Meter({ label, value, target }: MeterProps): ReactNode {
  return (
    <span className="flex flex-wrap items-center justify-end gap-x-2">
      <span
        role="progressbar"
        aria-label={label}
        aria-valuenow={value}
        aria-valuemax={target}
        aria-valuetext={t('{value, number} of {target, number}', { value, target })}
        className="h-2 flex-1 basis-8 overflow-hidden rounded-full bg-raised"
      >
        <span
          style={{ width: `${(100 * value) / target}%` }}
          className={`block h-full rounded-full transition-[width] duration-700 starting:w-0! ${value < target ? 'bg-cyan-400' : 'bg-green-400'}`}
        />
      </span>
      <span aria-hidden className="text-xs font-medium text-muted tabular-nums">
        {formatNumber(value)}/{formatNumber(target)}
      </span>
    </span>
  );
}
