import { setupI18n } from '@lingui/core';
import { expect, test } from 'vitest';
import { fill, LANGUAGES } from './index.ts';
import { compile, LOCALES, readCatalogue } from './tools.ts';

test.each(Object.keys(LANGUAGES).slice(1))(
  'every message in %s is filled as Lingui fills it',
  (language) => {
    const locale = `${language}-u-nu-latn`;
    const lingui = setupI18n({ locale: language, locales: locale, messages: { [language]: {} } });
    const texts = readCatalogue(LOCALES, language)
      .items.map(({ msgstr }) => msgstr[0]!)
      .filter((text) => text.includes('{'));
    expect(texts.length).toBeGreaterThan(100);
    for (const text of texts)
      for (const count of [0, 1, 2, 5, 11, 1251]) {
        const values = Object.fromEntries(
          [...text.matchAll(/\{(\w+)/g)].map(([, name]) => [name, count]),
        );
        expect(fill(compile(text), values, locale)).toBe(lingui._('', values, { message: text }));
      }
  },
);

test('a player’s text stays as it is', () => {
  const name = String.raw`# {count} \u202e`;
  const message = compile('{count, plural, other {{name} has #}}');
  expect(fill(message, { name, count: 1251 }, 'pt-BR')).toBe(`${name} has 1.251`);
});
