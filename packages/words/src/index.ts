export { idOf } from './idOf.ts';
export { isLanguage, isRightToLeft, LANGUAGES, PSEUDO, type Language } from './languages.ts';
export { asText, type Values } from './values.ts';
