// The parts of which routes' schemas are made. In JSON, a number that may be large is text.
import * as v from 'valibot';
import { getAddress, type Hex } from 'viem';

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

/** A smart wallet's is the longest. */
export const signature = v.pipe(bytes, v.maxLength(2 + 2 * 2048, 'must be at most 2,048 bytes'));

const WHOLE = 'must be a whole number';
/** As text, or as a number that JSON holds exactly. */
export const whole = (bits: number): v.GenericSchema<unknown, bigint> =>
  v.pipe(
    v.union([v.string(), v.pipe(v.number(), v.safeInteger(WHOLE))], WHOLE),
    v.transform((value) => String(value).trim()),
    v.regex(/^\d{1,78}$/, WHOLE),
    v.transform((text) => BigInt(text)),
    v.maxValue(2n ** BigInt(bits) - 1n, 'is too large'),
  );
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

export const oneOf = <const Options extends string[]>(
  ...options: Options
): v.PicklistSchema<Options, string> => v.picklist(options, `must be one of ${options.join(', ')}`);

export const object = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries, v.ErrorMessage<v.ObjectIssue>> =>
  v.object(entries, ({ expected }) => (expected === 'Object' ? 'must be an object' : 'is missing'));

/** Keeps line breaks, and drops what is invisible or turns text round. Emoji keep their joiners. */
export const prose = (most: number): v.GenericSchema<unknown, string> =>
  v.pipe(
    v.string('must be text'),
    v.transform((text) =>
      text
        .normalize()
        .replace(/\r\n?/g, '\n')
        .replaceAll('\t', ' ')
        .replace(/[^\P{C}\n\u200c\u200d\p{Cn}]/gu, '')
        .replace(/\n\s*\n/g, '\n\n')
        .trim(),
    ),
    v.maxLength(most, `must be at most ${most} characters`),
  );
