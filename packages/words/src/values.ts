/** What fills a message's placeholders. */
export type Values = Record<string, string | number | bigint>;

/** Lingui decodes escapes in a finished sentence, even in a user's text. This hides each backslash as one. */
export const asText = (values: Values = {}): Values =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'string' ? value.replaceAll('\\', '\\x5c') : value,
    ]),
  );
