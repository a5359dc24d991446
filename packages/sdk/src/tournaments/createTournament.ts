import { RULES_VERSION } from '@blokaz/engine';
import { isAddressEqual, zeroAddress } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type SendOptions, type Sent } from '../send/call.ts';
import { send } from '../send/send.ts';
import { listTournaments } from './listTournaments.ts';
import type { Terms, Tournament } from './tournament.ts';

export async function createTournament(
  blokaz: Blokaz,
  wallet: Wallet,
  { terms, ...options }: { terms: Terms } & SendOptions,
): Promise<Sent & { tournamentId: bigint }> {
  const player = wallet.account.address;
  const countBefore = await readContract(blokaz.client, {
    ...gameContract(blokaz),
    functionName: 'tournamentCount',
  });
  let created: Tournament | undefined;
  async function isDone(): Promise<boolean> {
    const { items } = await listTournaments(blokaz, { player });
    created ??= items.find(
      (found) =>
        found.id > countBefore &&
        isAddressEqual(found.creator, player) &&
        found.terms.endTime === terms.endTime,
    );
    return created !== undefined;
  }

  const encoded = {
    ...terms,
    startTime: BigInt(terms.startTime),
    joinDeadline: BigInt(terms.joinDeadline),
    endTime: BigInt(terms.endTime),
    format: Number(terms.format === 'live'),
    rulesVersion: RULES_VERSION,
    inviteSigner: terms.inviteSigner ?? zeroAddress,
  };
  const sent = await send(
    blokaz,
    wallet,
    [call(gameContract(blokaz), 'createTournament', [encoded], isDone)],
    options,
  );
  return { ...sent, tournamentId: created!.id };
}
