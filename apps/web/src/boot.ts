// The page's first script. It chooses the language, and starts the app only once the first screen's words are there,
// so that nothing shows in English first. It is built by itself, and shares no code with the app.
import { isLanguage, isRightToLeft, LANGUAGES, PSEUDO, type Language } from '@blokaz/words';
import type { Speech } from './platform/language.ts';

const baseOf = (tag: string): string => tag.split('-')[0]!.toLowerCase();

function readChoice(): unknown {
  try {
    return (
      new URLSearchParams(location.search).get('language') ??
      JSON.parse(localStorage.getItem('blokaz:language')!).chosen
    );
  } catch {
    // Nothing is saved, or storage is denied.
    return undefined;
  }
}

const choice = readChoice();
const spoken = Object.keys(LANGUAGES) as Language[];
const preferred = navigator.languages.flatMap((tag) =>
  spoken.filter((one) => baseOf(one) === baseOf(tag)),
);
const language = isLanguage(choice) ? choice : choice === PSEUDO ? 'en' : (preferred[0] ?? 'en');
const catalogue = choice === PSEUDO ? PSEUDO : language;
const app = document.querySelector<HTMLLinkElement>('link[data-words]')!;
const translations = catalogue === 'en' ? undefined : {};
const loads: Record<string, Promise<unknown> | undefined> = {};

/** If it cannot be fetched, those words are in English, and the next screen tries again. */
function load(part: 'first' | 'rest'): Promise<unknown> {
  if (!translations) return Promise.resolve();
  return (loads[part] ??= fetch(`${app.dataset.words}/${catalogue}.${part}.json`)
    .then((response) => response.json())
    .then((more) => Object.assign(translations, more))
    .catch(() => (loads[part] = undefined)));
}

const regional = navigator.languages.find((tag) => baseOf(tag) === baseOf(language)) ?? language;
const speech: Speech = {
  language,
  // Digits are the Latin ones in every language, as on the board.
  locale: String(new Intl.Locale(regional, { numberingSystem: 'latn' })),
  translations,
  loadTheRest: () => load('rest'),
};
globalThis.blokazSpeech = speech;
Object.assign(document.documentElement, {
  lang: catalogue,
  dir: isRightToLeft(language) ? 'rtl' : 'ltr',
});
void load('first').then(() => import(/* @vite-ignore */ app.href));
