/** In seconds. */
export const DAY = 86_400;

const UNITS = [
  ['day', DAY],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** The largest unit, and the next unless it is zero. Node 20 has no `Intl.DurationFormat`. */
function durationParts(seconds: number): string[] {
  const total = seconds >= 1 ? seconds : 0;
  const largest = UNITS.findIndex(([, size]) => total >= size || size === 1);
  let rest = total;
  return UNITS.slice(largest, largest + 2).flatMap(([unit, size], index) => {
    const count = Math.floor(rest / size);
    rest %= size;
    if (index > 0 && count === 0) return [];
    return count.toLocaleString('en', { style: 'unit', unit, unitDisplay: 'narrow' });
  });
}

/** The two largest units, as in "3d 4h" or "12m 5s". */
export function formatDuration(seconds: number): string {
  return durationParts(seconds).join(' ');
}

export function formatAgo(seconds: number): string {
  return seconds < 60 ? 'just now' : `${durationParts(seconds)[0]} ago`;
}
