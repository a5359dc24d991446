// Every word that a player reads or hears goes through here. See docs/languages.md.
import { fill, idOf, type Values } from '@blokaz/words';
import { LOCALE, translations } from './language.ts';

/** Like `t`, for English words that mean different things in different places. `context` tells a translator which. */
export const tIn = (context: string, message: string, values: Values = {}): string =>
  fill(translations?.[idOf(message, context)] ?? message, values, LOCALE);

/** An ICU message in the player's language. Write the message out at the call, so that it can be found. */
// Not translated: the caller's message is.
export const t = (message: string, values?: Values): string => tIn('', message, values);

/** The sentence for one of the SDK's or the server's reasons. It is undefined in English, which the error itself has. */
export function translateReason(reason: string, values: Values): string | undefined {
  const message = translations?.[reason];
  return message && fill(message, values, LOCALE);
}
