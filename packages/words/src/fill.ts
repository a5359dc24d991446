import type { CompiledMessage } from '@lingui/message-utils/compileMessage';

/** What fills a message's placeholders. */
export type Values = Record<string, string | number | bigint>;

/** Making these takes far longer than using them. */
const grammars = new Map<string, { numbers: Intl.NumberFormat; plurals: Intl.PluralRules }>();

function grammarOf(locale: string): NonNullable<ReturnType<typeof grammars.get>> {
  if (!grammars.has(locale))
    grammars.set(locale, {
      numbers: new Intl.NumberFormat(locale),
      plurals: new Intl.PluralRules(locale),
    });
  return grammars.get(locale)!;
}

/**
 * Finishes a message that Lingui has compiled. Lingui's own runtime would add 1.5 kB to the first screen, and it
 * decodes escapes such as `\u202e` in users' text.
 *
 * @param count What `#` stands for, inside a plural.
 */
export function fill(
  message: CompiledMessage | string,
  values: Values,
  locale: string,
  count?: Values[string],
): string {
  if (typeof message === 'string') return message;
  const write = (number: unknown): string => grammarOf(locale).numbers.format(Number(number));
  return message
    .map((token) => {
      if (typeof token === 'string')
        return token === '#' && count !== undefined ? write(count) : token;
      const [name, type, choices] = token;
      const value = values[name] ?? '';
      if (typeof choices !== 'object') return type ? write(value) : value;
      const cases = choices as Record<string, CompiledMessage>;
      const form = type === 'plural' ? grammarOf(locale).plurals.select(Number(value)) : 'other';
      const chosen = cases[String(value)] ?? cases[form] ?? cases.other!;
      return fill(chosen, values, locale, type === 'plural' ? value : count);
    })
    .join('');
}
