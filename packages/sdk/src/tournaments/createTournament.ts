import { RULES_VERSION } from '@blokaz/engine';
import { isAddressEqual, zeroAddress, type Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { encodeFormat } from '../formats.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { listTournaments } from './listTournaments.ts';
import type { Terms } from './tournament.ts';

interface Creation {
  terms: Terms;
  /** How many tournaments there were. */
  countBefore: bigint;
}

async function find(
  blokaz: Blokaz,
  player: Address,
  { terms, countBefore }: Creation,
): Promise<{ tournamentId: bigint } | undefined> {
  const created = (await listTournaments(blokaz, { player })).items.findLast(
    (found) =>
      found.id > countBefore &&
      isAddressEqual(found.creator, player) &&
      (['endTime', 'entryFee', 'maxPlayers', 'format'] as const).every(
        (term) => found.terms[term] === terms[term],
      ),
  );
  return created && { tournamentId: created.id };
}

export const creatingTournament: Action<Creation, { tournamentId: bigint }> = {
  name: 'createTournament',
  canHappenTwice: true,
  find,
  plan(blokaz, from, creation) {
    const { terms } = creation;
    const encoded = {
      ...terms,
      startTime: BigInt(terms.startTime),
      joinDeadline: BigInt(terms.joinDeadline),
      endTime: BigInt(terms.endTime),
      format: encodeFormat(terms.format),
      rulesVersion: RULES_VERSION,
      inviteSigner: terms.inviteSigner ?? zeroAddress,
    };
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      Boolean(await find(chain, from, creation));
    return [call(gameContract(blokaz), 'createTournament', [encoded], isDone)];
  },
};

export function createTournament(
  blokaz: Blokaz,
  wallet: Wallet,
  { terms, ...options }: { terms: Terms } & SendOptions,
): Promise<Sent & { tournamentId: bigint }> {
  return send(blokaz, wallet, creatingTournament, { terms }, options, async () => ({
    countBefore: await readContract(blokaz.client, {
      ...gameContract(blokaz),
      functionName: 'tournamentCount',
    }),
  }));
}
