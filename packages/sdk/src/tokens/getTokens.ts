import { erc20Abi, type Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz } from '../blokaz.ts';

/** The contracts that hold money. Each has its own tokens and balances. */
export type LedgerName = 'BlokzGame' | 'BlokzDuel';

export interface Token {
  address: Address;
  symbol: string;
  decimals: number;
  /** False once the token is delisted: it can still be claimed, but new payments in it are not accepted. */
  isAllowed: boolean;
}

/** Both contracts have the same ledger functions, so `BlokzGame`'s ABI serves for either. */
export function ledgerContract(
  blokaz: Blokaz,
  ledger: LedgerName,
): ReturnType<typeof gameContract> {
  return { ...gameContract(blokaz), address: blokaz.addresses[ledger] };
}

export async function describeToken(
  { client }: Blokaz,
  address: Address,
): Promise<Omit<Token, 'isAllowed'>> {
  const [symbol, decimals] = await Promise.all([
    readContract(client, { address, abi: erc20Abi, functionName: 'symbol' }),
    readContract(client, { address, abi: erc20Abi, functionName: 'decimals' }),
  ]);
  return { address, symbol, decimals };
}

export function listTokens(
  blokaz: Blokaz,
  ledger: LedgerName,
): Promise<readonly { token: Address; isAllowed: boolean }[]> {
  return readContract(blokaz.client, {
    ...ledgerContract(blokaz, ledger),
    functionName: 'getTokens',
  });
}

export async function getTokens(blokaz: Blokaz, ledger: LedgerName): Promise<Token[]> {
  return Promise.all(
    (await listTokens(blokaz, ledger)).map(async ({ token, isAllowed }) => ({
      ...(await describeToken(blokaz, token)),
      isAllowed,
    })),
  );
}
