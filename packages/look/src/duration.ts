/** In seconds. */
export const DAY = 86_400;

const UNITS = [
  ['day', DAY],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

type Count = [count: number, unit: (typeof UNITS)[number][0]];

/** The largest unit, and the next unless it is zero. */
function countUnits(seconds: number): Count[] {
  const total = seconds >= 1 ? seconds : 0;
  const largest = UNITS.findIndex(([, size]) => total >= size || size === 1);
  let rest = total;
  return UNITS.slice(largest, largest + 2).flatMap(([unit, size], index): Count[] => {
    const count = Math.floor(rest / size);
    rest %= size;
    return index > 0 && count === 0 ? [] : [[count, unit]];
  });
}

export const largestUnitOf = (seconds: number): Count => countUnits(seconds)[0]!;

/** The two largest units, as in "3d 4h" or "12m 5s". Node 20 has no `Intl.DurationFormat`. */
export function formatDuration(seconds: number, locale: string): string {
  return countUnits(seconds)
    .map(([count, unit]) =>
      count.toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'narrow' }),
    )
    .join(' ');
}
