import type { Entry } from '@blokaz/sdk';
import * as v from 'valibot';
import { getAddress, isAddress, type Hex } from 'viem';
import { Refusal } from '../refusal.ts';
import type { Question } from '../sponsor/terms.ts';

const ADDRESS = 'must be an address';
const address = v.pipe(
  v.string(ADDRESS),
  v.check((text) => isAddress(text, { strict: false }), ADDRESS),
  v.transform((text) => getAddress(text)),
);

const BYTES = 'must be bytes in hexadecimal, after 0x';
const bytes = v.pipe(
  v.string(BYTES),
  v.regex(/^0x(?:[\da-f]{2})*$/i, BYTES),
  v.transform((text) => text.toLowerCase() as Hex),
);

/** A smart wallet's is the longest. */
const signature = v.pipe(bytes, v.maxLength(2 + 2 * 2048, 'must be at most 2,048 bytes'));

const WHOLE = 'must be a whole number';
/** As text, or as a number that JSON holds exactly. */
const whole = (bits: number): v.GenericSchema<unknown, bigint> =>
  v.pipe(
    v.union([v.string(), v.pipe(v.number(), v.safeInteger(WHOLE))], WHOLE),
    v.transform((value) => String(value)),
    v.regex(/^\d{1,78}$/, WHOLE),
    v.transform((text) => BigInt(text)),
    v.maxValue(2n ** BigInt(bits) - 1n, 'is too large'),
  );
const small = v.pipe(whole(48), v.transform(Number));

const object = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries, v.ErrorMessage<v.ObjectIssue>> =>
  v.object(entries, ({ expected }) => (expected === 'Object' ? 'must be an object' : 'is missing'));

/** A signed call, or the link between a guest and its parent. */
export const relaySchema = v.pipe(
  object({
    chainId: small,
    mayGoUnreserved: v.optional(v.boolean('must be true or false')),
    call: v.optional(
      object({
        ...{ from: address, to: address, value: whole(256), gas: whole(256), nonce: whole(256) },
        ...{ deadline: small, data: bytes, signature },
      }),
    ),
    link: v.optional(
      object({
        guest: address,
        parent: address,
        deadline: small,
        naming: signature,
        acceptance: signature,
      }),
    ),
  }),
  v.check(({ call, link }) => !call !== !link, 'must have either "call" or "link"'),
);

export const questionSchema = v.pipe(
  object({
    player: address,
    tournamentId: v.optional(whole(48)),
    duelId: v.optional(whole(48)),
    token: v.optional(address),
    stake: v.optional(whole(256)),
    isUpkeep: v.optional(v.literal('true', 'must be true, or left out')),
  }),
  v.check(
    ({ token, stake }) => (token === undefined) === (stake === undefined),
    'must have both "token" and "stake", or neither',
  ),
  v.transform(({ player, tournamentId, duelId, token, stake, isUpkeep }): Question => {
    const entries: (Entry | false)[] = [
      tournamentId !== undefined && { tournamentId },
      duelId !== undefined && { duelId },
      token !== undefined && { token, stake: stake! },
    ];
    return { player, entry: entries.find((entry) => entry !== false), isUpkeep: Boolean(isUpkeep) };
  }),
);

/** Checks input, and refuses it with the name of the first thing that is wrong. */
export function read<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw new Refusal('bad-request', `${path ? `"${path}"` : 'The request'} ${issue.message}.`);
}
