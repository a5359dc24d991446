import { arenaSeatGasOf, getSeat, getTournament, type Entry, type Relayers } from '@blokaz/sdk';
import type { Address } from 'viem';
import { Refusal } from '../http/refusal.ts';
import type { Caller, SponsorContext } from './context.ts';
import type { Head } from './head.ts';
import { contestBudgetOf, decide } from './policy.ts';
import { findAttempt, findEntry, inDuel, type Purpose } from './purpose.ts';
import { canTankPay } from './repayment.ts';
import { readSpending, type Spending } from './spending.ts';

/**
 * The gas that a quote assumes. It covers a ranked game's start and its score, so that few players are allowed to
 * start a game and then refused at its end.
 */
const USUAL_GAS = 700_000n;

export interface Question {
  player: Address;
  entry?: Entry;
  /** The question is about a call that collects money, such as a claim. */
  isUpkeep?: boolean;
  /** The question is about a call that buys fuel, and so repays the sponsor. */
  repays?: boolean;
}

export interface Terms {
  refusal?: Refusal;
  relayers?: Relayers;
  contestGas?: number;
  isPrepaid?: boolean;
}

export function findRefusal(
  { limits }: SponsorContext,
  { spending, head }: { spending: Spending; head: Head },
  ask: Purpose & Pick<Caller, 'isSignedIn'>,
): Refusal | undefined {
  try {
    decide({ spending, head, limits }, { ...ask, gas: USUAL_GAS });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // `busy` clears within a block or two, before the player has signed, so it is not reported.
    return error.code === 'busy' ? undefined : error;
  }
}

/**
 * The purpose of the player's next likely request in a tournament: joining, playing an attempt, or an Arena's turns.
 */
async function findNextStep(
  { chain }: SponsorContext,
  player: Address,
  id: bigint,
): Promise<Purpose> {
  const [tournament, seat] = await Promise.all([
    getTournament(chain, id),
    getSeat(chain, { tournamentId: id, player }),
  ]);
  if (!tournament || !seat.joined) return findEntry(chain, player, id);
  if (tournament.terms.format !== 'arena')
    return findAttempt(chain, player, id, seat.openGameId ? undefined : seat.attemptsUsed + 1);
  const gas = arenaSeatGasOf(tournament.terms, tournament.playerCount);
  const charge = { kind: 'arena', contestId: id, attempt: 0, gas } as const;
  return { player, share: 'contest', charge, tank: { id, leaves: gas } };
}

async function findPurpose(context: SponsorContext, question: Question): Promise<Purpose> {
  const { player, entry, isUpkeep, repays } = question;
  if (repays || isUpkeep) return { player, share: repays ? 'repaid' : 'upkeep' };
  if (!entry) return { player, share: 'free' };
  return 'duelId' in entry
    ? inDuel(player, entry.duelId)
    : findNextStep(context, player, entry.tournamentId);
}

/** Says whether the sponsor would pay for a player now. It reserves nothing. */
export async function quoteTerms(
  context: SponsorContext,
  question: Question,
  caller: Caller,
): Promise<Terms> {
  const [head, purpose] = await Promise.all([context.readHead(), findPurpose(context, question)]);
  const [spending, isPrepaid] = await Promise.all([
    readSpending(context, head.day, purpose, caller),
    purpose.tank && canTankPay(context, head, purpose.tank, USUAL_GAS),
  ]);
  const ask = { ...purpose, ...caller, share: isPrepaid ? 'repaid' : purpose.share } as const;
  return {
    refusal: findRefusal(context, { spending, head }, ask),
    relayers: context.relayers,
    contestGas: Number(contestBudgetOf(context.limits) / head.price),
    isPrepaid,
  };
}
