// What a chosen name may be. It follows Unicode's rules for identifiers (UAX 31) and for their security (UTS 39).
import { ADJECTIVES, ANIMALS } from '@blokaz/look';
import { isMixedScript } from 'unicode-script';
import { Refusal, refusal } from '../../http/refusal.ts';
import { caselessOf, skeletonOf } from '../../nameKeys.ts';

const LENGTH = { least: 2, most: 20 };

const anyOf = (words: string[]): string => `(${words.map(skeletonOf).join('|')})`;

/** Two of the words, and then about four digits or their look-alikes. */
const GENERATED = new RegExp(`^${anyOf(ADJECTIVES)}${anyOf(ANIMALS)}[\\dol]{3,5}$`, 'u');
/** The app's own words for players, and anything with "Blokaz". */
const RESERVED = new RegExp(
  `^${anyOf(['You', 'Guest', 'Anyone', 'Computer', 'Program'])}$|${skeletonOf('Blokaz')}`,
);
const LIKE_AN_ADDRESS = /^ox[\dola-f]{4}/;

/** An identifier's characters, a space, and the punctuation that UAX 31 allows inside a word. */
const ALLOWED = /^[\p{XID_Continue} '‘’.·‧・゠֊־׳״་፡‐-]+$/u;
/** A joiner or a variation selector where it can be part of a spelling: after a letter of a script that uses them. */
const SPELT_INVISIBLY =
  /(?<=[\p{L}\p{M}])(?<![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{DI}])[\p{Join_Control}\p{Variation_Selector}\u180e]/gu;
const STACKED_MARKS = /(\p{Mn})\1|\p{Mn}{5}|(^|[^\p{L}\p{M}])\p{M}/u;
/** Scripts with so many Latin look-alikes that they cannot go with it. */
const LIKE_LATIN = /[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Armenian}\p{sc=Cherokee}\p{sc=Lisu}]/u;

/** UTS 39's "moderately restrictive" level: one writing system, or Latin beside one that is unlike it. */
function mixesScripts(name: string): boolean {
  if (!isMixedScript(name)) return false;
  return LIKE_LATIN.test(name) || isMixedScript(name.replace(/\p{sc=Latin}\p{M}*/gu, ''));
}

/** A name as it was typed, without the spaces, the @ and the invisible marks that copying or a keyboard adds. */
export function tidyName(typed: string): string {
  return typed
    .replace(/[\u200b\u200e\u200f\u202a-\u202c\u2060\u2066-\u2069\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^ ?[@＠]? ?| $/g, '');
}

export function findNameFault(name: string): Refusal | undefined {
  const visible = name.replace(SPELT_INVISIBLY, '').normalize('NFKD');
  const keys = [skeletonOf(name), caselessOf(name)];
  const isShort = [...visible].length < LENGTH.least && !/\p{Ideographic}/u.test(visible);
  if (/[\p{C}\p{DI}]/u.test(visible)) return refusal('bad-request.name-invisible');
  if (isShort || [...new Intl.Segmenter().segment(visible)].length > LENGTH.most)
    return refusal('bad-request.name-length', LENGTH);
  if (!ALLOWED.test(visible)) return refusal('bad-request.name-signs');
  if (!/\p{L}/u.test(name) || keys.includes('')) return refusal('bad-request.name-no-letter');
  if (STACKED_MARKS.test(visible)) return refusal('bad-request.name-marks');
  if (mixesScripts(visible.normalize())) return refusal('bad-request.name-mixed');
  if (keys.some((key) => GENERATED.test(key))) return refusal('bad-request.name-generated');
  if (keys.some((key) => RESERVED.test(key) || (LIKE_AN_ADDRESS.test(key) && /\d/.test(visible))))
    return refusal('bad-request.name-reserved');
}
