import * as v from 'valibot';
import { saved } from '../../platform/storage/saved.ts';

/** The language picked in Settings, or null for the device's, and when, in unix milliseconds. `boot.ts` reads it too. */
export const languageChoice = saved(
  'language',
  v.object({ version: v.literal(1), chosen: v.nullable(v.string()), at: v.number() }),
  { version: 1, chosen: null, at: 0 },
);

/** A `?language=` outranks the saved choice, so it is removed, or set to a choice that could not be saved. */
export function reloadInLanguage(unsaved: string | null = null): void {
  const url = new URL(location.href);
  if (unsaved) url.searchParams.set('language', unsaved);
  else url.searchParams.delete('language');
  history.replaceState(history.state, '', url);
  location.reload();
}
