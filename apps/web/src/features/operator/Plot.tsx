import type { ReactNode } from 'react';
import { formatList } from '../../platform/format.ts';
import { LOCALE } from '../../platform/language.ts';
import { t } from '../../platform/words.ts';

export const showFigure = (value: number): string =>
  value.toLocaleString(
    LOCALE,
    value < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 2 },
  );

interface PlotProps {
  title: string;
  /** The figure that sums it up. */
  headline: string;
  /** Oldest first. A bar with no value is left empty. */
  bars: { label: string; value?: number }[];
  /** Writes a value, with its unit if it has one. */
  show?(value: number): string;
}

export function Plot({ title, headline, bars, show = showFigure }: PlotProps): ReactNode {
  const top = Math.max(0, ...bars.map(({ value = 0 }) => value));
  const words = bars.map(({ label, value }) =>
    value ? t('{label}: {value}', { label, value: show(value) }) : '',
  );
  return (
    <figure className="grid grid-cols-1 gap-1.5 rounded-2xl bg-panel p-4">
      <figcaption className="flex flex-wrap items-baseline justify-between gap-x-2">
        <span className="font-semibold">{title}</span>
        <span className="text-sm text-cyan-200">{headline}</span>
      </figcaption>
      <div
        role="img"
        dir="ltr"
        aria-label={formatList(words.filter(Boolean), 'unit') || t('Nothing so far')}
        className="flex h-20 items-end gap-0.5 rounded-xl bg-well p-2"
      >
        {bars.map(({ value }, index) => (
          <span
            key={index}
            title={words[index]}
            style={{ height: `${value ? (100 * value) / top : 0}%` }}
            className={`min-h-0.5 flex-1 rounded-sm ${value ? 'bg-cyan-400' : 'bg-raised'}`}
          />
        ))}
      </div>
      <p dir="ltr" className="flex justify-between gap-2 text-xs text-muted">
        <span dir="auto">{bars[0]?.label}</span>
        <span dir="auto">{t('Highest: {value}', { value: show(top) })}</span>
        <span dir="auto">{bars.at(-1)?.label}</span>
      </p>
    </figure>
  );
}
