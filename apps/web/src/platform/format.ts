// Numbers, times and lists, as the player's language and region write them.
import * as look from '@blokaz/look';
import { LOCALE } from './language.ts';

export const formatNumber = (value: number): string => look.formatNumber(value, LOCALE);

/** The two largest units, as in "3d 4h" or "12m 5s". */
export const formatDuration = (seconds: number): string => look.formatDuration(seconds, LOCALE);

/** @param share From 0 to 1. */
export const formatPercent = (share: number, maximumFractionDigits = 0): string =>
  share.toLocaleString(LOCALE, { style: 'percent', maximumFractionDigits });

/** In the player's own time zone, unless `options` names one. */
export const formatDate = (unixSeconds: number, options: Intl.DateTimeFormatOptions): string =>
  new Date(unixSeconds * 1000).toLocaleString(LOCALE, options);

export const formatMoment = (unixSeconds: number): string =>
  formatDate(unixSeconds, { dateStyle: 'medium', timeStyle: 'short' });

export const formatTime = (unixSeconds: number): string =>
  formatDate(unixSeconds, { timeStyle: 'short' });

/** `conjunction` joins with "and", `disjunction` with "or", and `unit` with commas alone. */
export const formatList = (items: string[], type: Intl.ListFormatType = 'conjunction'): string =>
  new Intl.ListFormat(LOCALE, { type, style: type === 'unit' ? 'short' : 'long' }).format(items);
