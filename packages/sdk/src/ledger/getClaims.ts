import type { Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz, type Page } from '../blokaz.ts';
import { readAllAtOnce } from '../paging.ts';
import { ledgerContract, listTokens, type LedgerName } from '../tokens/getTokens.ts';

export interface Claim {
  ledger: LedgerName;
  token: Address;
  /** All that the player is owed there: what is credited, and what settling would add. */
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

/** What settling each of a player's tournaments would credit them, 20 to a page. */
export async function listDues(
  blokaz: Blokaz,
  player: Address,
  cursor: bigint,
): Promise<Page<{ id: bigint; token: Address; amount: bigint }>> {
  const [page, next] = await readContract(blokaz.client, {
    ...gameContract(blokaz),
    functionName: 'getDues',
    args: [player, cursor],
  });
  return { items: [...page], next };
}

export async function getLedgerClaims(
  blokaz: Blokaz,
  player: Address,
  ledger: LedgerName,
): Promise<Claim[]> {
  const [tokens, dues] = await Promise.all([
    listTokens(blokaz, ledger),
    ledger === 'BlokzGame' ? readAllAtOnce((cursor) => listDues(blokaz, player, cursor)) : [],
  ]);
  const claims = tokens.map(async ({ token }) => {
    const own = dues.filter((due) => due.token === token && due.amount > 0n);
    const credit = await getCredit(blokaz, { ledger, token, player });
    return {
      ledger,
      token,
      amount: own.reduce((sum, due) => sum + due.amount, credit),
      tournamentIds: own.map((due) => due.id),
    };
  });
  return (await Promise.all(claims)).filter(({ amount }) => amount > 0n);
}

/** Every prize, refund and stake that waits for a player. It reads their whole history: poll `getUnsettled`. */
export async function getClaims(blokaz: Blokaz, player: Address): Promise<Claim[]> {
  const ledgers = ['BlokzGame', 'BlokzDuel'] as const;
  return (
    await Promise.all(ledgers.map((ledger) => getLedgerClaims(blokaz, player, ledger)))
  ).flat();
}
