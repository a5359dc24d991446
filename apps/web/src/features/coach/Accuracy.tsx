import type { Measure } from '@blokaz/engine';
import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPercent } from '../../platform/format.ts';
import { t } from '../../platform/words.ts';

export const EVIDENCE = t(
  'Near-perfect play over many turns is a sign of a program. It is evidence, never a verdict: no human games were used to set this measure.',
);

/** Rounded down, so that only a faultless game reads 100. */
export const toPercent = (thousandths: number): number => Math.floor(thousandths / 10);

export const hasFigure = (review?: Measure | null): review is Measure & { accuracy: number } =>
  typeof review?.accuracy === 'number';

/** A recorded game's accuracy, to go beside its score, with the number of turns that it is based on. */
export function Accuracy({ review }: { review?: Measure | null }): ReactNode {
  return (
    hasFigure(review) && (
      <span className="flex items-center gap-1 text-xs font-normal whitespace-nowrap text-muted">
        <GraduationCap size={13} className="shrink-0" />
        <span className="sr-only">{`${t('Accuracy')}: `}</span>
        {`${formatPercent(toPercent(review.accuracy) / 100)} · ${t('{count, plural, one {# turn} other {# turns}}', { count: review.trios })}`}
      </span>
    )
  );
}

/** Says what the figures in a list mean, if it has any. */
export function AccuracyNote({ rows }: { rows: { review?: Measure | null }[] }): ReactNode {
  return (
    rows.some(({ review }) => hasFigure(review)) && (
      <p className="flex gap-2 pe-2 text-xs text-muted">
        <GraduationCap size={16} className="shrink-0" />
        {`${t('Accuracy is how close a game came to the coach’s best moves.')} ${EVIDENCE}`}
      </p>
    )
  );
}
