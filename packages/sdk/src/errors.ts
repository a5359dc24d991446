import { ContractFunctionRevertedError, type Address } from 'viem';
import { REVERTS } from './reverts.ts';

/**
 * A sentence for players, and a `cause` for programmers. The `code` is the name of a contract's
 * error, or one of these:
 *
 * - the wallet: `rejected`, `wallet-busy`, `wrong-chain`, `wrong-account`, `cancelled`, `cannot-sign`
 * - money: `no-funds`, `no-tokens`, `no-permit`, `token-refused`
 * - the network: `offline`, `timeout`, `beacon-down`
 * - `stopped` (not every step was sent), `unknown-format` (a later release's), `unknown`
 */
export class BlokazError extends Error {
  override name = 'BlokazError';
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The server's word that it will not do something, with its code. `server-down` if it gave none. */
export class ServerRefusal extends BlokazError {
  /** When that should change, in unix seconds, if the server knows. */
  readonly until?: number;

  constructor(code: string, message: string, options?: ErrorOptions & { until?: number }) {
    super(code, message, options);
    this.until = options?.until;
  }
}

/** The error with the code `no-tokens`, which names the token to get more of. */
export class Shortfall extends BlokazError {
  readonly token: Address;

  constructor(message: string, token: Address) {
    super('no-tokens', message);
    this.token = token;
  }
}

const OFFLINE = 'The network is not answering. Check your connection and try again.';
const BUSY = /\bcode (429|-3200[57]|-32016|-32029)\b|rate.?limit|too many requests|no backend/i;

// Wallets and nodes agree on few codes, so their words count too. The first match wins.
const SIGNS: [code: string, sign: RegExp, message: string][] = [
  [
    'rejected',
    /\bcode 4001\b|user (rejected|denied|cancel)|rejected by (the )?user/i,
    'You declined in your wallet, so nothing more was sent. Try again when you are ready.',
  ],
  [
    'no-funds',
    /insufficient funds|gas required exceeds allowance/i,
    'There is not enough CELO to pay the network fee. Add a little and try again.',
  ],
  [
    'token-refused',
    /blacklisted|blocklisted|frozen|(from|to|sender) is blocked/i,
    'The token’s issuer has blocked this account. What you are owed stays claimable.',
  ],
  [
    'token-refused',
    /Pausable: paused/,
    'The token’s issuer has paused it. What you are owed stays claimable, so try again later.',
  ],
  [
    'wrong-chain',
    /ChainMismatchError/,
    'Your wallet is on another network. Switch it and try again.',
  ],
  ['offline', BUSY, OFFLINE],
  ['offline', /HttpRequestError|TimeoutError|Failed to fetch/, OFFLINE],
  [
    'wallet-busy',
    /\bcode -32002\b/,
    'A request is already waiting in your wallet. Open it and answer that first.',
  ],
];

export function offline(cause: unknown): BlokazError {
  return new BlokazError('offline', OFFLINE, { cause });
}

/** Whether a node's error only means "not now". */
export function isBusy({ code, message }: { code: number; message: string }): boolean {
  return BUSY.test(`code ${code} ${message}`);
}

export function unknownFormat(what: string): BlokazError {
  return new BlokazError('unknown-format', `This ${what} needs a newer Blokaz. Update to open it.`);
}

function causesOf(error: unknown): Partial<Error & { code: unknown; details: string }>[] {
  if (typeof error !== 'object' || error === null) return [{ message: String(error) }];
  return [error, ...('cause' in error && error.cause ? causesOf(error.cause) : [])];
}

/** Turns whatever a wallet, a node or a contract threw into words for a player. */
export function explainError(error: unknown): BlokazError {
  const causes = causesOf(error);
  const explained = causes.find((cause) => cause instanceof BlokazError);
  if (explained) return explained;

  const revert = causes.find((cause) => cause instanceof ContractFunctionRevertedError);
  const name = revert?.data?.errorName;
  if (name && name !== 'Error' && name !== 'Panic') {
    return new BlokazError(name, REVERTS[name] ?? `The contract refused this (${name}).`, {
      cause: error,
    });
  }
  // Not viem's whole message: that quotes the call, which may hold a name that a player chose.
  const text = causes
    .map((cause) => {
      const words = 'shortMessage' in cause ? [cause.shortMessage, cause.details] : cause.message;
      return `${cause.name} code ${cause.code} ${words}`;
    })
    .join('\n');
  const [code, , message] = SIGNS.find(([, sign]) => sign.test(text)) ?? [];
  return new BlokazError(code ?? 'unknown', message ?? 'That did not go through. Try again.', {
    cause: error,
  });
}
