// An error is a reason with parameters. Its sentence is chosen last, by whoever shows it.

type Params = Record<string, string | number>;

/** An error as it travels: from the server to the SDK, and from the SDK to a screen. */
export interface Problem {
  /** The kind of error, for a program to act on. It is the part of `reason` before the dot. */
  code: string;
  /** Exactly what went wrong, such as `quota.follows`. Each reason has one sentence. */
  reason: string;
  /** The values that the sentence needs. */
  params: Params;
  /** The sentence in English, for a caller that has no words of its own. */
  message: string;
}

/** The names in a sentence's braces: `id`, for "There is no duel {id}." */
type NamesIn<Sentence> = Sentence extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : never;

/** The parameters that a sentence needs, or `undefined` if it has none. */
export type ParamsOf<Sentence> = [NamesIn<Sentence>] extends [never]
  ? undefined
  : Record<NamesIn<Sentence>, string | number | bigint>;

export function describeProblem(
  reason: string,
  sentence: string,
  given: Record<string, string | number | bigint> = {},
): Problem {
  const params: Params = {};
  for (const [name, value] of Object.entries(given))
    params[name] = typeof value === 'bigint' ? String(value) : value;
  const message = sentence.replace(/\{(\w+)\}/g, (_braces, name) => String(params[name]));
  return { code: reason.split('.')[0]!, reason, params, message };
}
