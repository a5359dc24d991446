import { expect, test } from 'vitest';
import { findNameFault, tidyName } from '../src/features/people/nameRules.ts';
import { caselessOf, isSameSpelling, skeletonOf } from '../src/nameKeys.ts';

test.each([
  ...[
    'امیر\u200cعلی',
    'أحمد',
    'مُحَمَّد',
    'น้ำฝน',
    'น้ำ',
    'ຄຳ',
    '李',
    '葛\u{e0100}城',
    '山田たろうー',
    'ジョン・スミス',
    '민',
    'Ken 健',
  ],
  ...[
    'श्री',
    'ശ്രീധരന്\u200d',
    'ශ්\u200dරී ලාල්',
    'မြို့သူ',
    'ကျော်',
    'សុខា',
    'བསྟན་འཛིན',
    'ኣበበ፡ቢቂላ',
    'צ׳רלי',
    'בן־דוד',
    'Արամ',
    'ნინო',
  ],
  ...[
    'Kaʻiulani',
    'O‘tkir',
    'Una O’Hara',
    'Gal·la',
    'Ọ̀ṣun',
    'İpek',
    'Олекса',
    'Мар’яна',
    'Ｋｅｎ',
    'Ruby Hawkins',
    'Ruby Hawk',
    'Oxe do Acre',
  ],
])('%s is a name, and is kept as it was typed', (name) => {
  expect([findNameFault(name)?.reason, tidyName(`\u200e ${name}\u00a0`)]).toEqual([
    undefined,
    name,
  ]);
});

test.each([
  ['أحمد', 'احمد', 'أَحْمَد', 'احـــمد'],
  ['امیر\u200cعلی', 'امیرعلی', 'امير علي'],
  ['น้ำฝน', 'น้ำฝน'.normalize('NFKC')],
  ['שָׂרָה', 'שרה'],
  ['Una O’Hara', "una o'hara", 'Una OʼHara'],
  ['ガンダム', 'ｶﾞﾝﾀﾞﾑ'],
])('%s has the key of its other spellings', (name, ...others) => {
  for (const other of others)
    expect([skeletonOf(other), caselessOf(other)]).toEqual([skeletonOf(name), caselessOf(name)]);
});

test('marks that make another word make another name, and a look-alike is not a spelling', () => {
  for (const [one, other] of [
    ['ハル', 'パル'],
    ['น้ำ', 'นำ'],
    ['राम', 'रमा'],
  ])
    expect(skeletonOf(one!)).not.toBe(skeletonOf(other!));
  expect(
    ['una ohara', "Una O'Hara", 'Una 0’Hara'].map((typed) => isSameSpelling('Una O’Hara', typed)),
  ).toEqual([true, true, false]);
});
