import { largestUnitOf } from '@blokaz/look';
import { LOCALE } from './language.ts';
import { t } from './words.ts';

export function formatAgo(seconds: number): string {
  if (seconds < 60) return t('just now');
  const [count, unit] = largestUnitOf(seconds);
  return new Intl.RelativeTimeFormat(LOCALE, { style: 'narrow' }).format(-count, unit);
}
