const NUMBERS = new Intl.NumberFormat('en');
const PLURALS = new Intl.PluralRules('en');

export function formatNumber(value: number): string {
  return NUMBERS.format(value);
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${PLURALS.select(count) === 'one' ? '' : 's'}`;
}

/** A moment in the player's own time zone. */
export function formatMoment(unixSeconds: number): string {
  return new Date(unixSeconds * 1000).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
}

/** A time of day in the player's own time zone. */
export function formatTime(unixSeconds: number): string {
  return new Date(unixSeconds * 1000).toLocaleTimeString(undefined, { timeStyle: 'short' });
}
