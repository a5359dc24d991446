import { describeProblem, type ParamsOf, type Problem } from '@blokaz/api';
import { ContractFunctionRevertedError, type Address } from 'viem';
import { ERROR_WORDS } from './errorWords.ts';

type Words = typeof ERROR_WORDS;
export type ErrorReason = keyof Words;

/**
 * What every action throws. `code` is the kind of error, for a program to act on. `reason` and
 * `params` say exactly what happened, for an app that words errors itself. `message` is the
 * sentence in English.
 *
 * A code is the name of a contract's error, a code of the server's, or one of these:
 *
 * - the wallet: `rejected`, `wallet-busy`, `wrong-chain`, `wrong-account`, `cancelled`, `cannot-sign`
 * - money: `no-funds`, `no-tokens`, `no-permit`, `token-refused`, `bad-payee`
 * - the network: `offline`, `timeout`, `beacon-down`
 * - `stopped` (not every step was sent), `unknown-format` (data from a newer release), `unknown`
 */
export class BlokazError extends Error implements Problem {
  override name = 'BlokazError';
  readonly code: string;
  readonly reason: string;
  readonly params: Problem['params'];

  constructor({ code, reason, params, message }: Problem, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.reason = reason;
    this.params = params;
  }
}

/** The server refused a request. The code is `server-down` if it did not answer at all. */
export class ServerRefusal extends BlokazError {
  /** When the refusal is expected to end, in unix seconds, if the server knows. */
  readonly until?: number;

  constructor(refused: Problem & { until?: number }, options?: ErrorOptions) {
    super(refused, options);
    this.until = refused.until;
  }
}

/** The error with the code `no-tokens`, which names the token to get more of. */
export class Shortfall extends BlokazError {
  readonly token: Address;

  constructor(problem: Problem, token: Address) {
    super(problem);
    this.token = token;
  }
}

type Params<Reason extends ErrorReason> =
  ParamsOf<Words[Reason]> extends undefined ? [] : [params: ParamsOf<Words[Reason]>];

/** Builds the `Problem` for one of the SDK's reasons, to pass to an error's constructor. */
export function problem<Reason extends ErrorReason>(
  reason: Reason,
  ...[params]: Params<Reason>
): Problem {
  return describeProblem(reason, ERROR_WORDS[reason], params);
}

/** The codes from -32010 are those of Celo's proxy. Other nodes give some of the same codes to a revert. */
const BUSY =
  /\bcode (429|-3200[57]|-3201[0-35-9]|-3202[29])\b(?!.*(revert|execution))|rate.?limit|too many requests|no backend/i;

/**
 * How to recognise an error. Wallets and nodes agree on few error codes, so the patterns match their
 * messages too. The first match wins.
 */
const PATTERNS = [
  ['rejected', /\bcode 4001\b|user (rejected|denied|cancel)|rejected by (the )?user/i],
  ['no-funds', /insufficient funds|gas required exceeds allowance/i],
  ['token-refused.blocked', /blacklisted|blocklisted|frozen|(from|to|sender) is blocked/i],
  ['token-refused.paused', /Pausable: paused/],
  ['wrong-chain', /ChainMismatchError/],
  ['offline', BUSY],
  ['offline', /HttpRequestError|TimeoutError|Failed to fetch/],
  // A node gives the same code to a timeout.
  ['wallet-busy', /\bcode -32002\b(?!.*timed out)/],
] as const;

/** Whether a node's error is temporary, such as a rate limit, so that the request is worth retrying. */
export function isBusy({ code, message }: { code: number; message: string }): boolean {
  return BUSY.test(`code ${code} ${message}`);
}

function causesOf(error: unknown): Partial<Error & { code: unknown; details: string }>[] {
  if (typeof error !== 'object' || error === null) return [{ message: String(error) }];
  return [error, ...('cause' in error && error.cause ? causesOf(error.cause) : [])];
}

function describeRevert(name: string): Problem {
  return name in ERROR_WORDS
    ? describeProblem(name, ERROR_WORDS[name as ErrorReason])
    : { ...problem('unknown.contract', { name }), code: name };
}

/** Turns whatever a wallet, a node or a contract threw into a `BlokazError`. */
export function explainError(error: unknown): BlokazError {
  const causes = causesOf(error);
  const explained = causes.find((cause) => cause instanceof BlokazError);
  if (explained) return explained;

  const revert = causes.find((cause) => cause instanceof ContractFunctionRevertedError);
  const name = revert?.data?.errorName;
  if (name && name !== 'Error' && name !== 'Panic')
    return new BlokazError(describeRevert(name), { cause: error });

  // Viem's full message is not searched: it quotes the call, where a name that a player chose could match a pattern.
  const text = causes
    .map((cause) => {
      const words = 'shortMessage' in cause ? [cause.shortMessage, cause.details] : cause.message;
      return `${cause.name} code ${cause.code} ${words}`;
    })
    .join('\n');
  const [reason = 'unknown'] = PATTERNS.find(([, pattern]) => pattern.test(text)) ?? [];
  return new BlokazError(problem(reason), { cause: error });
}
