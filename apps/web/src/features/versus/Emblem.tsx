import { divisionOf, DIVISIONS, PLACEMENT_MATCHES } from '@blokaz/look';
import type { ReactNode } from 'react';
import { formatNumber } from '../../platform/format.ts';
import { LOCALE } from '../../platform/language.ts';
import { BlockArt } from '../../platform/ui/Hero.tsx';
import { t, tIn } from '../../platform/words.ts';
import { nameDivision } from './nameDivision.ts';

/** One for each division. */
const SHAPES = [
  ['.....', '.##..', '####.', '.###.', '.....'],
  ['.....', '.####', '####.', '.####', '.....'],
  ['..#..', '.###.', '#####', '#####', '.###.'],
  ['#####', '#####', '#####', '.###.', '..#..'],
  ['.#.#.', '#####', '#####', '.###.', '..#..'],
  ['#.#.#', '#.#.#', '#####', '#####', '.###.'],
];

export function Emblem({ rating, className }: { rating: number; className: string }): ReactNode {
  const division = divisionOf(rating);
  const rows = SHAPES[DIVISIONS.indexOf(division)]!.map((row) =>
    row.replaceAll('#', String(division.colorId)),
  );
  return <BlockArt rows={rows} className={`shrink-0 ${className}`} />;
}

const isProvisional = (count: number): boolean => count < PLACEMENT_MATCHES;

/** A provisional rating ends in a question mark. */
export const formatRating = (rating: number, count = Infinity): string =>
  isProvisional(count)
    ? tIn('a rating that is still uncertain', '{rating, number}?', { rating })
    : formatNumber(rating);

/** A change of rating, always with its sign. */
export const formatChange = (change: number): string =>
  change.toLocaleString(LOCALE, { signDisplay: 'always' }).replace('-', '−');

/** A rating, its division, and how far it is to the next. */
export function Standing({
  rating,
  count,
  children,
}: {
  rating: number;
  count: number;
  children?: ReactNode;
}): ReactNode {
  const division = divisionOf(rating);
  const next = DIVISIONS[DIVISIONS.indexOf(division) + 1];
  const from = Math.max(division.from, (next?.from ?? 0) - 400);
  const isPlacing = isProvisional(count);
  const share = isPlacing
    ? count / PLACEMENT_MATCHES
    : next
      ? (rating - from) / (next.from - from)
      : 1;
  const onward = next
    ? t('{count, plural, one {# point to {division}} other {# points to {division}}}', {
        count: next.from - rating,
        division: nameDivision(next),
      })
    : t('The top division');
  return (
    <div className="flex items-center gap-3">
      <Emblem rating={rating} className="size-15 drop-shadow-lg" />
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-1">
        <p className="flex flex-wrap items-baseline gap-x-2">
          <b data-testid="rating" className="text-3xl/none font-bold">
            {formatRating(rating, count)}
          </b>
          <span className="text-lg font-semibold">{nameDivision(division)}</span>
          {children}
        </p>
        <span className="h-2.5 rounded-full bg-well">
          <span
            className="block h-full rounded-full"
            style={{
              width: `${100 * Math.max(0, share)}%`,
              background: `var(--block-${division.colorId})`,
            }}
          />
        </span>
        <p className="text-sm text-slate-200">
          {isPlacing
            ? t(
                '{count, plural, one {Provisional: # of {total, number} played} other {Provisional: # of {total, number} played}}',
                { count, total: PLACEMENT_MATCHES },
              )
            : onward}
        </p>
      </div>
    </div>
  );
}
