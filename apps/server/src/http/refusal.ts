import * as v from 'valibot';

/** Each reason for saying no, and its HTTP status. */
const STATUSES = {
  'bad-json': 400,
  'bad-request': 400,
  'bad-signature': 400,
  'bad-deadline': 400,
  'wrong-chain': 400,
  expired: 400,
  'signed-out': 401,
  'needs-wallet': 403,
  'not-listed': 403,
  'not-yours': 403,
  'not-invited': 403,
  'not-operator': 403,
  hidden: 403,
  'too-much-gas': 403,
  'not-found': 404,
  'nonce-taken': 409,
  'too-early': 409,
  'too-late': 410,
  'name-taken': 409,
  'no-change': 409,
  'too-large': 413,
  'illegal-move': 422,
  'would-revert': 422,
  reverted: 422,
  'rate-limit': 429,
  quota: 429,
  reverts: 429,
  'server-error': 500,
  'no-sponsor': 503,
  'chain-down': 503,
  'beacon-down': 503,
  'farcaster-down': 503,
  'fees-high': 503,
  budget: 503,
  unfunded: 503,
  busy: 503,
} as const;

type Code = keyof typeof STATUSES;

export const refusalSchema = v.object({
  code: v.picklist(Object.keys(STATUSES) as Code[]),
  message: v.string(),
  until: v.optional(v.number()),
});
export const errorSchema = v.object({ error: refusalSchema });

/** A code for programs, a sentence for players, and, if it is known, when to ask again. */
export class Refusal extends Error {
  readonly code: Code;
  readonly status: (typeof STATUSES)[Code];
  /** Unix seconds. */
  readonly until?: number;

  constructor(code: Code, message: string, until?: number) {
    super(message);
    [this.code, this.status, this.until] = [code, STATUSES[code], until];
  }

  toJSON(): Pick<Refusal, 'code' | 'message' | 'until'> {
    return { code: this.code, message: this.message, until: this.until };
  }
}
