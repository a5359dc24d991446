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

/**
 * An Arena's join deadline, end time and attempts can be left out: it has one attempt, and its
 * start and rounds fix the times.
 */
type ArenaTerms = Omit<Terms, 'joinDeadline' | 'endTime' | 'attempts'> &
  Partial<Terms> & { format: 'arena' };

interface Wish {
  terms: Terms;
  /** What the organiser adds to the prizes, in the same transaction. */
  sponsorship?: bigint;
  /** Prepays the players' network fees, in the same transaction. Get it from `quotePrepayment`. */
  prepayment?: Prepayment;
  /** Lets anyone open a new round with the same terms each week. Later rounds take none of the organiser's money. */
  isWeekly?: boolean;
}

interface Creation extends Wish {
  /** How many tournaments there were before this one was sent. The new one has a higher id. */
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

/**
 * Rejects invalid prize shares early, since some could not even be ABI-encoded. The
 * contract checks the other terms.
 */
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

/** Fills in an Arena's terms. `endTime` is 0 because the contract works it out from the beacon's rounds. */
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
    // The quote is left out of the topic: a retry has a newer quote, but must still follow the same order.
    prepayment,
    countBefore: await readContract(blokaz.client, {
      ...gameContract(blokaz),
      functionName: 'tournamentCount',
    }),
  }));
}
