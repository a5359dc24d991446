export { idOf } from './idOf.ts';
export { isLanguage, isRightToLeft, LANGUAGES, PSEUDO, type Language } from './languages.ts';

/** What fills a message's placeholders. */
export type Values = Record<string, string | number | bigint>;
