import { RULES_VERSION } from '@blokaz/engine';
import { isAddressEqual, zeroAddress, type Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { BlokazError, problem } from '../errors.ts';
import { encodeFormat } from '../formats.ts';
import { NO_PREPAYMENT, type Prepayment } from '../fuel/order.ts';
import { call, type Action, type Step } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { NO_SIGNATURE } from '../send/signFirst.ts';
import { paying, permitting } from '../tokens/paying.ts';
import { ARENA_LIMITS } from './arena/schedule.ts';
import { listTournaments } from './listTournaments.ts';
import { TOURNAMENT_LIMITS } from './rules.ts';
import type { Terms } from './tournament.ts';

const USUAL_REVIEW_SECONDS = 86_400;

/** An Arena's join deadline, end and one attempt follow from its start and its rounds. */
type ArenaTerms = Omit<Terms, 'joinDeadline' | 'endTime' | 'attempts'> &
  Partial<Terms> & { format: 'arena' };

interface Wish {
  terms: Terms;
  /** What the creator adds to the prizes, in the same transaction. */
  sponsorship?: bigint;
  /** Pays its players' network fees, in the same transaction. It comes from `quotePrepayment`. */
  prepayment?: Prepayment;
  /** Lets anyone open a round with the same terms each week. No round takes the creator's money. */
  isWeekly?: boolean;
}

interface Creation extends Wish {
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
      (
        [
          terms.format === 'arena' ? 'moveLimit' : 'endTime',
          'entryFee',
          'maxPlayers',
          'format',
        ] as const
      ).every((term) => found.terms[term] === terms[term]),
  );
  return created && { tournamentId: created.id };
}

/** Refuses what the contract's types could not even be told. The contract checks the rest. */
function checkShares({ prizeShares: shares }: Terms): void {
  const { places, largestShare } = TOURNAMENT_LIMITS;
  const isWeight = (share: number, index: number): boolean =>
    Number.isInteger(share) && share >= 1 && share <= (shares![index - 1] ?? largestShare);
  if (
    shares &&
    !(shares.length >= places.min && shares.length <= places.max && shares.every(isWeight))
  )
    throw new BlokazError(
      problem('TermOutOfRange.shares', { least: places.min, most: places.max }),
    );
}

function stepOf(blokaz: Blokaz, from: Address, creation: Creation, permit = NO_SIGNATURE): Step {
  const { terms, sponsorship = 0n, prepayment = NO_PREPAYMENT, isWeekly = false } = creation;
  const { prizeShares = [], referee = zeroAddress, turnSeconds = 0 } = terms;
  const { reviewSeconds = terms.referee ? USUAL_REVIEW_SECONDS : 0 } = terms;
  const encoded = {
    ...terms,
    startTime: BigInt(terms.startTime),
    joinDeadline: BigInt(terms.joinDeadline),
    endTime: BigInt(terms.endTime),
    format: encodeFormat(terms.format),
    rulesVersion: RULES_VERSION,
    inviteSigner: terms.inviteSigner ?? zeroAddress,
    prizeShares,
    referee,
    reviewSeconds,
    turnSeconds,
  };
  const isDone = async (chain: Blokaz): Promise<boolean> =>
    Boolean(await find(chain, from, creation));
  const args = [encoded, isWeekly, sponsorship, prepayment, permit] as const;
  return call(gameContract(blokaz), 'createTournament', args, isDone);
}

const costOf = ({ sponsorship = 0n, prepayment = NO_PREPAYMENT }: Wish): bigint =>
  sponsorship + prepayment.order.payment;

export const creatingTournament: Action<Creation, { tournamentId: bigint }> = {
  name: 'createTournament',
  canHappenTwice: true,
  find,
  plan: (blokaz, from, creation) =>
    paying(
      { from, token: creation.terms.token, amount: costOf(creation) },
      stepOf(blokaz, from, creation),
    ),
  planSigned: (blokaz, from, creation) =>
    permitting({ from, token: creation.terms.token, amount: costOf(creation) }, (permit) =>
      stepOf(blokaz, from, creation, permit),
    ),
};

/** The contract works out the exact end, by its beacon's rounds. */
function completeArena(terms: ArenaTerms): Terms {
  const { startTime, attempts = 1, turnSeconds = ARENA_LIMITS.turnSeconds.usual } = terms;
  if (startTime === 0) throw new BlokazError(problem('TermOutOfRange.arena-start'));
  return { ...terms, joinDeadline: startTime, endTime: 0, attempts, turnSeconds };
}

export async function createTournament(
  blokaz: Blokaz,
  wallet: Wallet,
  {
    terms: asked,
    sponsorship,
    prepayment,
    isWeekly,
    ...options
  }: Omit<Wish, 'terms'> & { terms: Terms | ArenaTerms } & SendOptions,
): Promise<Sent & { tournamentId: bigint }> {
  const terms =
    asked.format === 'arena' ? completeArena({ ...asked, format: 'arena' }) : (asked as Terms);
  checkShares(terms);
  const wish = { terms, sponsorship, isWeekly };
  return send(blokaz, wallet, creatingTournament, wish, options, async () => ({
    // A second try has a newer quote, and is still the same want.
    prepayment,
    countBefore: await readContract(blokaz.client, {
      ...gameContract(blokaz),
      functionName: 'tournamentCount',
    }),
  }));
}
