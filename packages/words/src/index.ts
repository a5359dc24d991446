export { idOf } from './idOf.ts';
export { isLanguage, isRightToLeft, LANGUAGES, PSEUDO, type Language } from './languages.ts';
export { fill, type Values } from './fill.ts';
