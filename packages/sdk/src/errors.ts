import { ContractFunctionRevertedError } from 'viem';
import { REVERTS } from './reverts.ts';

/**
 * A sentence for players, and a `cause` for programmers. The `code` is the name of a contract's
 * error, or `rejected`, `no-funds`, `no-tokens`, `token-refused`, `wrong-chain`, `offline`,
 * `timeout` or `unknown`.
 */
export class BlokazError extends Error {
  override name = 'BlokazError';
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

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
    /blacklisted|blocklisted|frozen/i,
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
  [
    'offline',
    /HttpRequestError|TimeoutError|LimitExceededRpcError|Failed to fetch/,
    'The network is not answering. Check your connection and try again.',
  ],
];

function causesOf(error: unknown): Partial<Error & { code: unknown }>[] {
  if (typeof error !== 'object' || error === null) return [{ message: String(error) }];
  return [error, ...('cause' in error && error.cause ? causesOf(error.cause) : [])];
}

/** Turns whatever a wallet, a node or a contract threw into words for a player. */
export function explainError(error: unknown): BlokazError {
  if (error instanceof BlokazError) return error;
  const causes = causesOf(error);
  const name = causes.find((cause) => cause instanceof ContractFunctionRevertedError)?.data
    ?.errorName;
  if (name && name !== 'Error' && name !== 'Panic') {
    return new BlokazError(name, REVERTS[name] ?? `The contract refused this (${name}).`, {
      cause: error,
    });
  }
  const text = causes
    .map((cause) => `${cause.name} code ${cause.code} ${cause.message}`)
    .join('\n');
  const [code, , message] = SIGNS.find(([, sign]) => sign.test(text)) ?? [];
  return new BlokazError(
    code ?? 'unknown',
    message ?? 'That did not go through. Check your wallet and try again.',
    { cause: error },
  );
}
