import { getSeat, getTournament, arenaSeatGasOf, type Entry, type Relayers } from '@blokaz/sdk';
import type { Address } from 'viem';
import { Refusal } from '../http/refusal.ts';
import { readBooks, type Books } from './spending.ts';
import type { Caller, Context } from './context.ts';
import type { Head } from './head.ts';
import { contestBudgetOf, decide } from './policy.ts';
import { canTankPay } from './repayment.ts';
import { findAttempt, findEntry, inDuel, type Subject } from './purpose.ts';

/** A ranked game's start and score, so that few players are let start a game and not finish it. */
const USUAL_GAS = 700_000n;

export interface Question {
  player: Address;
  entry?: Entry;
  /** It is about collecting money. */
  isUpkeep?: boolean;
  /** It is about a call that buys fuel. */
  repays?: boolean;
}

export interface Terms {
  refusal?: Refusal;
  relayers?: Relayers;
  contestGas?: number;
  isPrepaid?: boolean;
}

export function findRefusal(
  { limits }: Context,
  { books, head }: { books: Books; head: Head },
  ask: Subject & Pick<Caller, 'isSignedIn'>,
): Refusal | undefined {
  try {
    decide({ books, head, limits }, { ...ask, gas: USUAL_GAS });
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    // What is held comes back before the player has signed.
    return refusal.code === 'busy' ? undefined : refusal;
  }
}

/** The next thing that the player would ask for in a tournament. */
async function findNextStep({ chain }: Context, player: Address, id: bigint): Promise<Subject> {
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

async function findSubject(context: Context, question: Question): Promise<Subject> {
  const { player, entry, isUpkeep, repays } = question;
  if (repays || isUpkeep) return { player, share: repays ? 'repaid' : 'upkeep' };
  if (!entry) return { player, share: 'free' };
  return 'duelId' in entry
    ? inDuel(player, entry.duelId)
    : findNextStep(context, player, entry.tournamentId);
}

/** What the sponsor would do for a player now. It changes nothing. */
export async function quoteTerms(
  context: Context,
  question: Question,
  caller: Caller,
): Promise<Terms> {
  const [head, subject] = await Promise.all([context.readHead(), findSubject(context, question)]);
  const [books, isPrepaid] = await Promise.all([
    readBooks(context, head.day, subject, caller),
    subject.tank && canTankPay(context, head, subject.tank, USUAL_GAS),
  ]);
  const ask = { ...subject, ...caller, share: isPrepaid ? 'repaid' : subject.share } as const;
  return {
    ...{ refusal: findRefusal(context, { books, head }, ask), relayers: context.relayers },
    ...{ contestGas: Number(contestBudgetOf(context.limits) / head.price), isPrepaid },
  };
}
