import type { Address } from 'viem';
import { readContract } from 'viem/actions';
import type { Blokaz } from '../blokaz.ts';
import { readAllAtOnce } from '../paging.ts';
import { ledgerContract, listTokens, type LedgerName } from '../tokens/getTokens.ts';
import { listDues, type Due } from './getDues.ts';

export interface Claim {
  ledger: LedgerName;
  token: Address;
  /** All that the player is owed in this ledger and token: what is credited, plus what settling would add. */
  amount: bigint;
  /** The tournaments that hold a prize or refund which has not been credited yet. */
  tournamentIds: bigint[];
}

/** What a ledger has credited to a player, and `claim` would pay. */
export function getCredit(
  blokaz: Blokaz,
  { ledger, token, player }: Pick<Claim, 'ledger' | 'token'> & { player: Address },
): Promise<bigint> {
  return readContract(blokaz.client, {
    ...ledgerContract(blokaz, ledger),
    functionName: 'claimable',
    args: [token, player],
  });
}

export async function getLedgerClaims(
  blokaz: Blokaz,
  player: Address,
  ledger: LedgerName,
): Promise<Claim[]> {
  const [tokens, listed] = await Promise.all([
    listTokens(blokaz, ledger),
    ledger === 'BlokzGame' ? readAllAtOnce((cursor) => listDues(blokaz, player, cursor)) : [],
  ]);
  const dues = [...listed].filter((due): due is Due => Boolean(due.amount));
  const claims = tokens.map(async ({ token }) => {
    const own = dues.filter(({ tournament }) => tournament.terms.token === token);
    const credit = await getCredit(blokaz, { ledger, token, player });
    return {
      ledger,
      token,
      amount: own.reduce((sum, due) => sum + due.amount, credit),
      tournamentIds: own.map((due) => due.tournament.id),
    };
  });
  return (await Promise.all(claims)).filter(({ amount }) => amount > 0n);
}

/**
 * Every prize, refund and stake that a player can claim. It reads their whole history,
 * so poll `getUnsettled` instead.
 */
export async function getClaims(blokaz: Blokaz, player: Address): Promise<Claim[]> {
  const ledgers = ['BlokzGame', 'BlokzDuel'] as const;
  return (
    await Promise.all(ledgers.map((ledger) => getLedgerClaims(blokaz, player, ledger)))
  ).flat();
}
