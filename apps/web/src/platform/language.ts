// The language of this page. `boot.ts` has chosen it before any of this runs, and another one takes a reload.
import type { fill, Language } from '@blokaz/words';

export interface Speech {
  language: Language;
  /** The language with the browser's region, for `Intl`. */
  locale: string;
  /** By id, unless it is English. Those of the first screen are there at once, and the rest before any other code loads. */
  translations?: Record<string, Parameters<typeof fill>[0] | undefined>;
  loadTheRest(): Promise<unknown>;
}

declare global {
  var blokazSpeech: Speech | undefined;
}

/** Outside a page, as in a test, it is English. */
const speech: Omit<Speech, 'loadTheRest'> = globalThis.blokazSpeech ?? {
  language: 'en',
  locale: 'en',
};

export const { language: LANGUAGE, locale: LOCALE, translations } = speech;
