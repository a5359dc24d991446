import { isAddressEqual } from 'viem';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { call, type SendOptions, type Sent } from '../send/call.ts';
import { send } from '../send/send.ts';
import { getLedgerClaims, type Claim } from './getClaims.ts';
import { ledgerContract } from './getTokens.ts';

/** The most that the contract settles in one call. */
const MAX_TOURNAMENTS = 10;

/** Pays the player what they are owed in a token, finalizing up to ten tournaments on the way. */
export async function claim(
  blokaz: Blokaz,
  wallet: Wallet,
  { ledger, token, ...options }: Pick<Claim, 'ledger' | 'token'> & SendOptions,
): Promise<Sent> {
  const read = async (): Promise<Claim | undefined> =>
    (await getLedgerClaims(blokaz, wallet.account.address, ledger)).find((found) =>
      isAddressEqual(found.token, token),
    );
  const owed = await read();
  if (!owed) return {};

  const isDone = async (): Promise<boolean> => ((await read())?.amount ?? 0n) < owed.amount;
  const contract = ledgerContract(blokaz, ledger);
  const ids = owed.tournamentIds.slice(0, MAX_TOURNAMENTS);
  const pay =
    ids.length > 0
      ? call(contract, 'settleAndClaim', [ids, token], isDone)
      : call(contract, 'claim', [token], isDone);
  return send(blokaz, wallet, [pay], options);
}
