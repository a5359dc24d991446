// Translating outside the browser, where one process serves every language.
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { readFileSync } from 'node:fs';
import PO from 'pofile';
import { fill, type Language, type Values } from './index.ts';

export interface Speaker {
  language: Language;
  /** For `Intl`. Digits are the Latin ones in every language, as on the board. */
  locale: string;
  /** Translates an ICU message, which must be written out at the call so that it can be found. */
  t(message: string, values?: Values): string;
}

export const readCatalogue = (folder: URL, language: string): PO =>
  PO.parse(readFileSync(new URL(`${language}.po`, folder), 'utf8'));

function createSpeaker(folder: URL, language: Language): Speaker {
  const items = language === 'en' ? [] : readCatalogue(folder, language).items;
  const translations = new Map(
    items.flatMap(({ msgctxt, msgid, msgstr }) => (msgctxt ? [] : [[msgid, msgstr[0]]])),
  );
  const locale = `${language}-u-nu-latn`;
  return {
    language,
    locale,
    t: (message, values = {}) =>
      fill(compileMessage(translations.get(message) || message), values, locale),
  };
}

/** @param folder Holds the catalogues. Each is read when it is first needed. */
export function speakersIn(folder: URL): (language: Language) => Speaker {
  const speakers = new Map<Language, Speaker>();
  return (language) => {
    if (!speakers.has(language)) speakers.set(language, createSpeaker(folder, language));
    return speakers.get(language)!;
  };
}
