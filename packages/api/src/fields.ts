// The parts of which routes' schemas are made. JSON has no bigints, so a number that may be large is text.
// A check's message finishes a sentence that starts with the field's name: "limit" must be at least 1.
import * as v from 'valibot';
import { getAddress, type Hex } from 'viem';

/** A whole number as a caller gives it. */
type Whole = bigint | number | string;

const ADDRESS = 'must be an address';
export const address = v.pipe(
  v.string(ADDRESS),
  v.trim(),
  v.regex(/^0[xX][\da-fA-F]{40}$/, ADDRESS),
  v.transform((text) => getAddress(text.toLowerCase())),
);

const BYTES = 'must be bytes in hexadecimal, after 0x';
export const bytes = v.pipe(
  v.string(BYTES),
  v.regex(/^0[xX](?:[\da-fA-F]{2})*$/, BYTES),
  v.transform((text) => text.toLowerCase() as Hex),
);

/** Long enough for a smart wallet's. */
export const signature = v.pipe(bytes, v.maxLength(2 + 2 * 2048, 'must be at most 2,048 bytes'));

const WHOLE = 'must be a whole number';

/** An input of up to this many bits, sent as text or as a number that JSON holds exactly. */
/* @__NO_SIDE_EFFECTS__ */
export function whole(bits: number): v.GenericSchema<Whole, bigint> {
  return v.pipe(
    v.union([v.string(), v.pipe(v.number(), v.safeInteger(WHOLE))], WHOLE),
    v.transform((value) => String(value).trim()),
    v.regex(/^\d{1,78}$/, WHOLE),
    v.transform((text) => BigInt(text)),
    v.maxValue(2n ** BigInt(bits) - 1n, 'is too large'),
  );
}

/** Of a game, a tournament or a duel. */
export const id = whole(48);

/** A whole number that its handler gets as a `number`. */
export const small = v.pipe(whole(48), v.transform(Number));

/** A bigint in an answer. */
export const big = v.pipe(
  v.string(),
  v.regex(/^\d+$/),
  v.transform((text) => BigInt(text)),
);

/** A yes or a no, in a body or a query. */
export const flag = v.pipe(
  v.union([v.boolean(), v.picklist(['true', 'false'])], 'must be true or false'),
  v.transform((value) => String(value) === 'true'),
);

export const text = v.string('must be text');

/** Longer than any name can be, so that the rules for names get to say what is wrong with it. */
export const typedName = v.pipe(text, v.maxLength(200, 'is too long'));

/* @__NO_SIDE_EFFECTS__ */
export function oneOf<const Options extends readonly string[]>(
  ...options: Options
): v.PicklistSchema<Options, string> {
  return v.picklist(options, `must be one of ${options.join(', ')}`);
}

/** An object in an input. */
/* @__NO_SIDE_EFFECTS__ */
export function object<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries, v.ErrorMessage<v.ObjectIssue>> {
  return v.object(entries, ({ expected }) =>
    expected === 'Object' ? 'must be an object' : 'is missing',
  );
}

/** The same schema, with a note for the OpenAPI document. */
/* @__NO_SIDE_EFFECTS__ */
export function noted<Input, Output>(
  schema: v.GenericSchema<Input, Output>,
  note: string,
): v.GenericSchema<Input, Output> {
  return v.pipe(schema, v.description(note));
}

/** Text that a player wrote. It keeps line breaks and emoji, and loses what is invisible or reverses text. */
/* @__NO_SIDE_EFFECTS__ */
export function prose(most: number): v.GenericSchema<string, string> {
  return v.pipe(
    text,
    // Normalising takes time that grows with the square of a run of marks, so the length is checked before it too.
    v.maxLength(2 * most, `must be at most ${most} characters`),
    v.transform((typed) =>
      typed
        .normalize()
        .replace(/\r\n?/g, '\n')
        .replaceAll('\t', ' ')
        .replace(/[^\P{C}\n\u200c\u200d\p{Cn}]/gu, '')
        .replace(/\n\s*\n/g, '\n\n')
        .trim(),
    ),
    v.maxLength(most, `must be at most ${most} characters`),
  );
}

/* @__NO_SIDE_EFFECTS__ */
export function between(least: number, most: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${least} to ${most}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}

export const move = object({ pieceIndex: between(0, 2), row: between(0, 8), col: between(0, 8) });
