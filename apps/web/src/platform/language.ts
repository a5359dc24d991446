// The language of this page. `boot.ts` has chosen it before any of this runs, and another one takes a reload.
import type { fill, Language } from '@blokaz/words';

export interface Speech {
  language: Language;
  /** The language with the browser's region, for `Intl`. */
  locale: string;
  /** By id. Those of the first screen are there at once, and the rest before any other code loads. */
  translations: Record<string, Parameters<typeof fill>[0] | undefined>;
  loadTheRest(): Promise<unknown>;
}

declare global {
  var blokazSpeech: Speech | undefined;
}

/** Outside a page, as in a test, it is English. */
const speech = globalThis.blokazSpeech ?? {
  language: 'en' as Language,
  locale: 'en',
  translations: {},
};

export const { language: LANGUAGE, locale: LOCALE } = speech;
export const translations: Speech['translations'] = speech.translations;
