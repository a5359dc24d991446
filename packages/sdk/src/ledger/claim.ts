import { isAddressEqual, type Address } from 'viem';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { getSeat } from '../tournaments/getSeat.ts';
import { requireTournament } from '../tournaments/getTournament.ts';
import { getCredit, getLedgerClaims, type Claim } from './getClaims.ts';
import { ledgerContract } from '../tokens/getTokens.ts';

/** The most that the contract settles in one call. */
const MAX_TOURNAMENTS = 10;

interface Payout extends Pick<Claim, 'ledger' | 'token'> {
  /** A guest, whose parent is claiming. By default it is the wallet's own account. */
  account?: Address;
  /** Who is paid. By default it is the wallet, or its parent if it has one. */
  to?: Address;
}

/** Whether a tournament has credited all that it will to this player. */
async function hasCredited(
  blokaz: Blokaz,
  tournamentId: bigint,
  player: Address,
): Promise<boolean> {
  const [{ status }, { paid }] = await Promise.all([
    requireTournament(blokaz, tournamentId),
    getSeat(blokaz, { tournamentId, player }),
  ]);
  return status === 'settled' || (status !== 'open' && paid === 0n);
}

export const claiming: Action<Payout & { ids: bigint[] }> = {
  name: 'claim',
  takesAll: true,
  plan(blokaz, from, { ledger, token, ids, account, to }) {
    const player = account ?? from;
    const contract = ledgerContract(blokaz, ledger);
    const calls = Math.max(1, Math.ceil(ids.length / MAX_TOURNAMENTS));
    return Array.from({ length: calls }, (_, index) => {
      const some = ids.slice(index * MAX_TOURNAMENTS, (index + 1) * MAX_TOURNAMENTS);
      async function isDone(chain: Blokaz): Promise<boolean> {
        const [credit, ...areCredited] = await Promise.all([
          getCredit(chain, { ledger, token, player }),
          ...some.map((id) => hasCredited(chain, id, player)),
        ]);
        return credit === 0n && areCredited.every(Boolean);
      }
      if (to || !isAddressEqual(player, from)) {
        const payout = [token, player, to ?? from] as const;
        return some.length > 0
          ? call(contract, 'settleAndClaimTo', [some, ...payout], isDone)
          : call(contract, 'claimTo', payout, isDone);
      }
      return some.length > 0
        ? call(contract, 'settleAndClaim', [some, token], isDone)
        : call(contract, 'claim', [token], isDone);
    });
  },
};

/**
 * Pays the player what they are credited in a token, finalizing up to ten tournaments on the way.
 * `settle` names the tournaments instead: any number, at ten to a transaction.
 */
export function claim(
  blokaz: Blokaz,
  wallet: Wallet,
  { ledger, token, account, to, settle, ...options }: Payout & { settle?: bigint[] } & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, claiming, { ledger, token, account, to }, options, async () => {
    if (settle) return { ids: settle };
    const claims = await getLedgerClaims(blokaz, account ?? wallet.account.address, ledger);
    const owed = claims.find((found) => isAddressEqual(found.token, token));
    return { ids: owed?.tournamentIds.slice(0, MAX_TOURNAMENTS) ?? [] };
  });
}
