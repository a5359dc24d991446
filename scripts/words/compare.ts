// Whether a translation can stand in for its English.
import { parse, type Token } from '@messageformat/parser';

function* walk(tokens: Token[]): Generator<Token> {
  for (const token of tokens) {
    yield token;
    if ('cases' in token) for (const { tokens: inner } of token.cases) yield* walk(inner);
  }
}

function partsOf(text: string): string {
  const names = [...walk(parse(text))].flatMap((token) => ('arg' in token ? `{${token.arg}}` : []));
  return [...new Set([...names, ...(text.match(/<\/?\w+>/g) ?? [])])].sort().join(' ');
}

/** The plural forms that a language gives some count up to a thousand. Others are for fractions and millions. */
function formsOf(language: string): Set<string> {
  const rules = new Intl.PluralRules(language);
  return new Set(Array.from({ length: 1001 }, (_, count) => rules.select(count)));
}

export function findMismatch(
  english: string,
  translation: string,
  language: string,
): string | undefined {
  try {
    const [wanted, found] = [english, translation].map(partsOf);
    if (wanted !== found)
      return `has ${found || 'no placeholder'}, and the English has ${wanted || 'none'}`;
    for (const token of walk(parse(translation))) {
      const isNumber = token.type === 'function' && token.key === 'number' && !token.param;
      if (
        token.type === 'selectordinal' ||
        (token.type === 'function' && !isNumber) ||
        ('pluralOffset' in token && token.pluralOffset)
      )
        return 'has a format other than a number, a plural or a select';
      if (token.type !== 'plural') continue;
      const keys = token.cases.map(({ key }) => key);
      const missing = [...formsOf(language).add('other')].filter((form) => !keys.includes(form));
      if (missing.length > 0) return `lacks the plural form ${missing.join(', ')}`;
    }
  } catch (error) {
    return `is not an ICU message: ${(error as Error).message.split('\n')[0]}`;
  }
}
