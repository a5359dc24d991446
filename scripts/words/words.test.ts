import { scan } from '@blokaz/words/tools';
import PO from 'pofile';
import { expect, test } from 'vitest';
import { checkCatalogue } from './catalogues.ts';
import { keyOf } from './collect.ts';

test.each([
  '<p>Play again</p>',
  '<Button label="close" />',
  "toast('Link copied')",
  'const text = `${count} moves left`',
  "const text = isDraw ? 'A draw' : t('You won')",
  't(`Level ${level}`)',
  "t('You ' + verb)",
])('%s is English outside a message', (source) => {
  expect(scan('a.tsx', source).faults).not.toEqual([]);
});

test('messages are found, and code is not taken for English', () => {
  const source = `import('./Sheet.tsx'); if (key === 'Enter') throw new Error('No such key');
    <p className="flex grow">{t('Level {level}', { level })} {tIn('a tab', 'Open')}</p>`;
  expect(scan('a.tsx', source)).toMatchObject({
    faults: [],
    messages: [{ text: 'Level {level}' }, { context: 'a tab', text: 'Open' }],
  });
});

const COUNT = '{count, plural, one {# move} other {# moves}}';

test.each([
  ['es', 'Hi, {name}', '', 'is missing'],
  ['es', 'Hi, {name}', 'Hola, {nombre}', 'the English has {name}'],
  ['es', 'Read <link>this</link>', 'Lee esto', 'has no placeholder'],
  ['es', 'Hi, {name}', 'Hola, {name', 'is not an ICU message'],
  [
    'ar',
    COUNT,
    '{count, plural, one {حركة} other {# حركة}}',
    'lacks the plural form zero, two, few, many',
  ],
])('%s: %j as %j %s', (language, text, translation, fault) => {
  const catalogue = new PO();
  catalogue.items = [
    { msgid: text, msgstr: [translation] },
    { msgid: 'Gone', msgstr: ['x'] },
  ] as never;
  const entries = new Map([[keyOf(undefined, text), { text, files: [] }]]);
  expect(checkCatalogue(catalogue, language, entries)).toEqual([
    expect.stringContaining(fault),
    expect.stringContaining('“Gone” is not used'),
  ]);
});
