import { LOCALES, readCatalogue } from '@blokaz/words/tools';
import { existsSync, writeFileSync } from 'node:fs';
import PO from 'pofile';
import { keyOf, type Entry } from './collect.ts';
import { findMismatch } from './compare.ts';

/** What is wrong with a language's catalogue. */
export function checkCatalogue(
  { items }: PO,
  language: string,
  entries: Map<string, Entry>,
): string[] {
  const translated = new Map(
    items.map((item) => [keyOf(item.msgctxt, item.msgid), item.msgstr[0]]),
  );
  const unused = items.filter(({ msgctxt, msgid }) => !entries.has(keyOf(msgctxt, msgid)));
  const faults = [...entries].flatMap(([key, { text }]) => {
    const translation = translated.get(key);
    const fault = translation ? findMismatch(text, translation, language) : 'is missing';
    return fault ? `“${text}” ${fault}` : [];
  });
  return [...faults, ...unused.map(({ msgid }) => `“${msgid}” is not used`)].map(
    (fault) => `${language}.po: ${fault}`,
  );
}

/** Gives a catalogue exactly the source's messages. It keeps its header, its translations and their comments. */
export function updateCatalogue(language: string, entries: Map<string, Entry>): void {
  const path = new URL(`${language}.po`, LOCALES);
  const catalogue = existsSync(path) ? readCatalogue(LOCALES, language) : new PO();
  const before = new Map(catalogue.items.map((item) => [keyOf(item.msgctxt, item.msgid), item]));
  catalogue.headers = {
    Language: language,
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Transfer-Encoding': '8bit',
  };
  catalogue.items = [...entries].map(([key, { context, text, files }]) =>
    Object.assign(before.get(key) ?? new PO.Item(), {
      msgctxt: context,
      msgid: text,
      references: files.slice(0, 2),
    }),
  );
  writeFileSync(path, catalogue.toString());
}
