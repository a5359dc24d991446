const UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['m', 60],
  ['s', 1],
] as const;

const NUMBERS = new Intl.NumberFormat('en');

export function formatNumber(value: number): string {
  return NUMBERS.format(value);
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** The two largest units, as in "3d 4h" or "12m 5s". */
export function formatDuration(seconds: number): string {
  const index = UNITS.findIndex(([, size]) => seconds >= size);
  if (index < 0) return '0s';
  const [name, size] = UNITS[index]!;
  const next = UNITS[index + 1];
  const rest = next ? Math.floor((seconds % size) / next[1]) : 0;
  return `${Math.floor(seconds / size)}${name}${rest > 0 ? ` ${rest}${next![0]}` : ''}`;
}

export function formatAgo(seconds: number): string {
  return seconds < 60 ? 'just now' : `${formatDuration(seconds).split(' ')[0]} ago`;
}

/** A moment in the player's own time zone. */
export function formatMoment(unixSeconds: number): string {
  return new Date(unixSeconds * 1000).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
}
