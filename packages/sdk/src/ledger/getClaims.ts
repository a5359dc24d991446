import type { Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz, type Page } from '../blokaz.ts';
import { readAll } from '../paging.ts';
import { ledgerContract, type LedgerName } from './getTokens.ts';

export interface Claim {
  ledger: LedgerName;
  token: Address;
  /** All that the player is owed there: what is credited, and what settling would add. */
  amount: bigint;
  /** The tournaments that hold a prize or refund which has not been credited yet. */
  tournamentIds: bigint[];
}

export async function getLedgerClaims(
  blokaz: Blokaz,
  player: Address,
  ledger: LedgerName,
): Promise<Claim[]> {
  const contract = ledgerContract(blokaz, ledger);
  const readDues = async (
    cursor: bigint,
  ): Promise<Page<{ id: bigint; token: Address; amount: bigint }>> => {
    const [page, next] = await readContract(blokaz.client, {
      ...gameContract(blokaz),
      functionName: 'getDues',
      args: [player, cursor],
    });
    return { items: page.filter((due) => due.amount > 0n), next };
  };
  const [tokens, dues] = await Promise.all([
    readContract(blokaz.client, { ...contract, functionName: 'getTokens' }),
    ledger === 'BlokzGame' ? readAll(readDues) : [],
  ]);
  const claims = tokens.map(async ({ token }) => {
    const credited = await readContract(blokaz.client, {
      ...contract,
      functionName: 'claimable',
      args: [token, player],
    });
    const own = dues.filter((due) => due.token === token);
    return {
      ledger,
      token,
      amount: own.reduce((sum, due) => sum + due.amount, credited),
      tournamentIds: own.map((due) => due.id),
    };
  });
  return (await Promise.all(claims)).filter(({ amount }) => amount > 0n);
}

/** Every prize, refund and stake that waits for a player. */
export async function getClaims(blokaz: Blokaz, player: Address): Promise<Claim[]> {
  const ledgers = ['BlokzGame', 'BlokzDuel'] as const;
  return (
    await Promise.all(ledgers.map((ledger) => getLedgerClaims(blokaz, player, ledger)))
  ).flat();
}
