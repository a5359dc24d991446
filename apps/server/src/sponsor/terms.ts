import type { Entry } from '@blokaz/sdk';
import type { Address } from 'viem';
import { Refusal } from '../refusal.ts';
import { readBooks, withBooks, type Books } from './books.ts';
import type { Caller, Context } from './context.ts';
import type { Head } from './head.ts';
import { decide } from './policy.ts';
import { openReserve } from './reserves.ts';
import { readSeat } from './seats.ts';
import type { Subject } from './subject.ts';

/** A ranked game's start and score, so that few players are let start a game and not finish it. */
const USUAL_GAS = 700_000n;

export interface Question {
  player: Address;
  entry?: Entry;
  /** It is about collecting money. */
  isUpkeep?: boolean;
}

export interface Terms {
  /** It has set aside, or will on entry, all the fees that the contest can take. */
  carries: boolean;
  refusal?: Refusal;
}

export function judge(
  { limits }: Context,
  { books, head }: { books: Books; head: Head },
  ask: Subject & Pick<Caller, 'isSignedIn'>,
): Terms {
  try {
    // What is held comes back before the player has signed.
    const facts = { books: { ...books, held: 0n }, head, limits };
    return {
      carries: decide(facts, { ...ask, gas: USUAL_GAS, mayGoUnreserved: true }) !== 'budget',
    };
  } catch (refusal) {
    if (refusal instanceof Refusal) return { carries: false, refusal };
    throw refusal;
  }
}

async function readFacts(
  context: Context,
  { player, entry, isUpkeep }: Question,
): Promise<{ head: Head; subject: Subject }> {
  const [head, seat] = await Promise.all([
    context.readHead(),
    entry && readSeat(context.chain, player, entry),
  ]);
  return { head, subject: { player, seat, isUpkeep: isUpkeep || seat?.isOver } };
}

/** What the sponsor would do for a player now. It changes nothing. */
export async function quoteTerms(
  context: Context,
  question: Question,
  caller: Caller,
): Promise<Terms> {
  const { head, subject } = await readFacts(context, question);
  const books = await readBooks(context, head.day, subject, caller);
  return judge(context, { books, head }, { ...subject, ...caller });
}

/** Sets aside the fees of a seat that was taken with no help from the sponsor. The chain is the proof. */
export async function reserveSeat(
  context: Context,
  question: Question,
  caller: Caller,
): Promise<Terms> {
  const { head, subject } = await readFacts(context, question);
  const { seat } = subject;
  if (!seat?.isTaken) throw new Refusal('not-found', 'This player has no seat in this contest.');
  return withBooks(context.db, async (db) => {
    const books = await readBooks({ ...context, db }, head.day, subject, caller);
    const terms = judge(context, { books, head }, { ...subject, ...caller });
    if (terms.carries && !books.reserve?.isOpen)
      await openReserve(db, seat, books, { ...caller, now: head.now });
    return terms;
  });
}
