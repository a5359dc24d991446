import type { NetworkName } from '@blokaz/sdk';

const DAY = 86_400;
const DEFAULT_DELAY = 2 * DAY;
// `Deploy.s.sol` has the same two limits, and says why.
const MIN_MAINNET_DELAY = DAY;
const MAX_DELAY = 30 * DAY;

/** A lone `m` is missing on purpose: it is minutes to some and months to others. */
const UNITS: [name: RegExp, seconds: number][] = [
  [/^(s|secs?|seconds?)$/, 1],
  [/^(mins?|minutes?)$/, 60],
  [/^(h|hrs?|hours?)$/, 3600],
  [/^(d|days?)$/, DAY],
  [/^(w|wks?|weeks?)$/, 7 * DAY],
];
/** A number, its unit, and what joins it to the next: `1 day, ` in `1 day, 12 hours`. */
const PART = /(\d*\.?\d+)\s*([a-z]+)(?:\s*,)?(?:\s+and)?\s*/g;
const THOUSANDS_MARK = /(?<=\d)[,_](?=\d{3}(?!\d))/g;

function refuse(typed: string, reason: string): never {
  throw new Error(`TIMELOCK_DELAY is "${typed}", ${reason}`);
}

function toSeconds(typed: string): number {
  const text = typed.toLowerCase().replace(THOUSANDS_MARK, '');
  if (/^\d*\.?\d+$/.test(text)) {
    // In any unit but seconds, a number this large would be over the limit.
    if (Number(text) === 0 || Number(text) > MAX_DELAY / 60) return Number(text);
    refuse(
      typed,
      `which needs a unit, as in "${text} days", "${text} hours" or "${text} seconds".`,
    );
  }

  const unreadable = 'which is not a length of time such as "2 days", "36h" or "1d 12h".';
  if (text.replace(PART, '') !== '') refuse(typed, unreadable);
  let total = 0;
  for (const [, amount, unit] of text.matchAll(PART)) {
    if (unit === 'm')
      refuse(typed, 'and "m" could be minutes or months. Write "min", or use days.');
    const seconds = UNITS.find(([name]) => name.test(unit!))?.[1];
    total += Number(amount) * (seconds ?? refuse(typed, unreadable));
  }
  return total;
}

/** Reads `TIMELOCK_DELAY`, in seconds. */
export function readDelay(variable: string | undefined, network: NetworkName): number {
  const typed = variable?.trim();
  if (!typed) return DEFAULT_DELAY;
  const delay = Math.round(toSeconds(typed));
  if (delay > MAX_DELAY) refuse(typed, 'and it can be 30 days at most.');
  if (network === 'celo' && delay < MIN_MAINNET_DELAY) {
    refuse(typed, 'and on mainnet it must be at least 1 day, so that players can leave in time.');
  }
  return delay;
}

/** Such as `1 day 12 hours`. */
export function formatDelay(delay: number): string {
  const parts = Object.entries({
    day: Math.floor(delay / DAY),
    hour: Math.floor(delay / 3600) % 24,
    minute: Math.floor(delay / 60) % 60,
    second: delay % 60,
  })
    .filter(([, count]) => count > 0)
    .map(([unit, count]) => `${count} ${unit}${count === 1 ? '' : 's'}`);
  return parts.join(' ') || '0 seconds';
}
