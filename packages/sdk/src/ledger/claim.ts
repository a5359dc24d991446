import { isAddressEqual, type Address } from 'viem';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { getParent } from '../parents/getParent.ts';
import { finalizeTournament } from '../tournaments/finalizeTournament.ts';
import { requireTournament } from '../tournaments/getTournament.ts';
import { isCup } from '../tournaments/tournament.ts';
import { getDue } from './getDues.ts';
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
  const [{ status }, due] = await Promise.all([
    requireTournament(blokaz, tournamentId),
    getDue(blokaz, { tournamentId, player }),
  ]);
  return status !== 'open' && due === 0n;
}

interface Claiming extends Payout {
  ids: bigint[];
  /** Who is paid by default. It is set for a cup, which only the call that names a payee collects from. */
  payee?: Address;
}

export const claiming: Action<Claiming> = {
  name: 'claim',
  takesAll: true,
  plan(blokaz, from, { ledger, token, ids, account, payee, to = payee }) {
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
 * Pays the player what they are credited in a token, settling up to ten tournaments on the way.
 * `settle` names the tournaments instead: any number, at ten to a transaction.
 */
export function claim(
  blokaz: Blokaz,
  wallet: Wallet,
  { ledger, token, account, to, settle, ...options }: Payout & { settle?: bigint[] } & SendOptions,
): Promise<Sent> {
  const from = wallet.account.address;
  async function findOwed(): Promise<bigint[]> {
    const claims = await getLedgerClaims(blokaz, account ?? from, ledger);
    const owed = claims.find((found) => isAddressEqual(found.token, token));
    return owed?.tournamentIds.slice(0, MAX_TOURNAMENTS) ?? [];
  }
  return send(blokaz, wallet, claiming, { ledger, token, account, to }, options, async () => {
    const ids = settle ?? (await findOwed());
    const tournaments = await Promise.all(ids.map((id) => requireTournament(blokaz, id)));
    const cups = tournaments.filter(({ terms }) => isCup(terms));
    if (cups.length === 0) return { ids };
    // A cup's pages are orders of their own, so they cannot share this one's topic.
    const paging = { ...options, topic: undefined, label: undefined };
    for (const { id, canFinalize } of cups)
      if (canFinalize) await finalizeTournament(blokaz, wallet, { ...paging, tournamentId: id });
    return { ids, payee: (await getParent(blokaz, account ?? from)) ?? from };
  });
}
