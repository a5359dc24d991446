/** Each language by its tag, with its own name for itself. Every one but English has a catalogue in `locales`. */
export const LANGUAGES = {
  en: 'English',
  'pt-BR': 'Português (Brasil)',
  es: 'Español',
  fr: 'Français',
  sw: 'Kiswahili',
  hi: 'हिन्दी',
  ar: 'العربية',
};

export type Language = keyof typeof LANGUAGES;

/** English, 40% longer and with accents, in which a test finds text that is cut off or was left out. */
export const PSEUDO = 'en-XA';

export const isLanguage = (tag: unknown): tag is Language =>
  typeof tag === 'string' && Object.hasOwn(LANGUAGES, tag);

export const isRightToLeft = (tag: string): boolean => /^(ar|fa|he|ur)\b/.test(tag);
