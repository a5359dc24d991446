import { encodeFunctionData, erc20Abi, isAddressEqual, zeroAddress, type Address } from 'viem';
import { readContract } from 'viem/actions';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { BlokazError, explainError, problem } from '../errors.ts';
import { gameAbi } from '../generated/abis.ts';
import { getParent } from '../parents/getParent.ts';
import { call, type Action, type Step } from '../send/action.ts';
import { consenting } from '../send/consent.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { NO_SIGNATURE, type DatedSignature } from '../send/signFirst.ts';
import { ledgerContract } from '../tokens/getTokens.ts';
import { finalizeTournament } from '../tournaments/finalizeTournament.ts';
import { requireTournament } from '../tournaments/getTournament.ts';
import { getCredit, getLedgerClaims, type Claim } from './getClaims.ts';
import { getDue } from './getDues.ts';

/**
 * The limits for one claim transaction: how many tournaments it collects from, and how many entrants there may be
 * in those that it also has to finalize.
 */
const MOST = { tournaments: 10, entrants: 100 };

interface Payout extends Pick<Claim, 'ledger' | 'token'> {
  /** The account to claim for: a guest whose parent is claiming. By default it is the wallet's own account. */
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

/** `to` is left out if the money goes to its default recipient, since that needs no consent. */
interface Claiming extends Payout {
  ids: bigint[];
}

function stepOf(blokaz: Blokaz, from: Address, claiming: Claiming): Step {
  const { ledger, token, ids, account = from, to } = claiming;
  const contract = ledgerContract(blokaz, ledger);
  async function isDone(chain: Blokaz): Promise<boolean> {
    const [credit, ...areCredited] = await Promise.all([
      getCredit(chain, { ledger, token, player: account }),
      ...ids.map((id) => hasCredited(chain, id, account)),
    ]);
    return credit === 0n && areCredited.every(Boolean);
  }
  function stepWith(consent: DatedSignature): Step {
    const args = [token, account, to ?? zeroAddress, consent] as const;
    if (ids.length === 0) return call(contract, 'claim', args, isDone);
    const calls = [
      encodeFunctionData({ abi: gameAbi, functionName: 'collect', args: [ids, account] }),
      encodeFunctionData({ abi: gameAbi, functionName: 'claim', args }),
    ];
    return call(contract, 'multicall', [calls], isDone);
  }
  return to ? consenting('PayAnother', { token, account, to }, stepWith) : stepWith(NO_SIGNATURE);
}

export const claiming: Action<Claiming> = {
  name: 'claim',
  takesAll: true,
  plan(blokaz, from, { ids, ...payout }) {
    const count = Math.max(1, Math.ceil(ids.length / MOST.tournaments));
    return Array.from({ length: count }, (_, index) => {
      const some = ids.slice(index * MOST.tournaments, (index + 1) * MOST.tournaments);
      return stepOf(blokaz, from, { ...payout, ids: some });
    });
  },
};

/** Finalizes, in separate transactions, the tournaments that would make the claim's transaction too large. */
async function finalizeLarge(
  blokaz: Blokaz,
  wallet: Wallet,
  ids: bigint[],
  options: SendOptions,
): Promise<void> {
  const tournaments = await Promise.all(ids.map((id) => requireTournament(blokaz, id)));
  // Each finalization is a separate order, so it cannot share the claim's topic.
  const apart = { ...options, topic: undefined, label: undefined };
  let room = MOST.entrants;
  for (const { id, playerCount } of tournaments.filter(({ canFinalize }) => canFinalize)) {
    if (playerCount <= room) room -= playerCount;
    else await finalizeTournament(blokaz, wallet, { ...apart, tournamentId: id });
  }
}

/** The address that is easiest to copy by mistake is the token's own. */
async function checkPayee({ client, addresses }: Blokaz, to: Address): Promise<void> {
  const isToken = await readContract(client, {
    address: to,
    abi: erc20Abi,
    functionName: 'totalSupply',
  }).then(
    () => true,
    (error) => (explainError(error).code === 'offline' ? Promise.reject(error) : false),
  );
  if (isToken || Object.values(addresses).some((own) => isAddressEqual(own, to)))
    throw new BlokazError(problem('bad-payee'));
}

/**
 * Pays the player all that they are credited in a token, first collecting prizes and refunds from up to ten
 * tournaments. Pass `settle` to choose the tournaments: any number, at ten per transaction. With a `relay`, paying
 * another address takes a second signature, on a consent that says so in plain words.
 */
export function claim(
  blokaz: Blokaz,
  wallet: Wallet,
  { ledger, token, account, to, settle, ...options }: Payout & { settle?: bigint[] } & SendOptions,
): Promise<Sent> {
  const player = account ?? wallet.account.address;
  async function findOwed(): Promise<bigint[]> {
    const claims = await getLedgerClaims(blokaz, player, ledger);
    const owed = claims.find((found) => isAddressEqual(found.token, token));
    return owed?.tournamentIds.slice(0, MOST.tournaments) ?? [];
  }
  return send(blokaz, wallet, claiming, { ledger, token, account, to }, options, async () => {
    if (to) await checkPayee(blokaz, to);
    const ids = settle ?? (await findOwed());
    await finalizeLarge(blokaz, wallet, ids, options);
    const isPayee = to && isAddressEqual(to, (await getParent(blokaz, player)) ?? player);
    return { ids, ...(isPayee && { to: undefined }) };
  });
}
