// What the sponsor pays for, and from where. Pure: `books.ts` and `head.ts` give it the facts.
import { DAY } from '@blokaz/look';
import type { Share } from '../db/schema/sponsor.ts';
import { Refusal } from '../refusal.ts';
import type { Limits } from '../settings.ts';
import { total, type Books, type Tally } from './books.ts';
import type { Head } from './head.ts';
import type { Subject } from './subject.ts';

/**
 * Where each kind of spending stops, in thousandths of the day's budget. Contests are part of free play, and
 * upkeep has the quarter above that. The rest is room for calls that repay, since one that fails repays nothing.
 */
const LINES = { contest: 333n, free: 700n, upkeep: 950n, all: 1000n };
/** A Farcaster account is harder to make than a guest, so its quota is this many times as large. */
const SIGNED_IN_FACTOR = 4n;
/** Money can still be collected until this many times a quota is used. */
const UPKEEP_FACTOR = 4n;
const MOST_REVERTS = { player: 5n, origin: 20n };

export interface Ask extends Subject {
  /** The transaction's limit. */
  gas: bigint;
  isSignedIn: boolean;
}

export interface Verdict {
  share: Share;
  /** The subject's charge is to be made first. */
  isNewCharge?: boolean;
}

interface Facts {
  books: Books;
  head: Pick<Head, 'day' | 'price' | 'balance'>;
  limits: Limits;
}

export const contestBudgetOf = ({ budget }: Limits): bigint => (budget * LINES.contest) / 1000n;

const tomorrow = ({ head }: Facts): number => (head.day + 1) * DAY;

const busy = (): Refusal => new Refusal('busy', 'The sponsor that pays network fees is very busy.');

/** Whether both the player and the origin pass a test, each against its own quota. */
function bothPass(
  { books, limits }: Facts,
  { isSignedIn, isDuty, share }: Ask,
  test: (tally: Tally, quota: bigint, who: 'player' | 'origin') => boolean,
): boolean {
  if (isDuty) return share !== 'free' || test(books.origin, limits.originGas, 'origin');
  const playerGas = limits.playerGas * (isSignedIn ? SIGNED_IN_FACTOR : 1n);
  return test(books.player, playerGas, 'player') && test(books.origin, limits.originGas, 'origin');
}

/** What counts against a line: for good, and for as long as requests are on their way. */
function usedBelow({ spent, held, charged }: Books, line: keyof typeof LINES): [bigint, bigint] {
  const contests = spent.contest + (spent.charged > charged ? spent.charged : charged);
  if (line === 'contest') return [contests, held.contest];
  if (line === 'free') return [contests + spent.free, held.contest + held.free];
  return [contests + spent.free + spent.upkeep + spent.repaid, total(held)];
}

/** Refuses unless this much more fits below a line. */
function checkRoom(
  facts: Facts,
  line: keyof typeof LINES,
  wei: bigint,
  [used, held] = usedBelow(facts.books, line),
): void {
  const left = (facts.limits.budget * LINES[line]) / 1000n - used;
  const what = line === 'contest' ? 'free tournaments and duels' : 'network fees';
  if (wei > left)
    throw new Refusal(
      'budget',
      `The sponsor has used up today’s budget for ${what}.`,
      tomorrow(facts),
    );
  // What is held is a worst case, most of which comes back within a block or two.
  if (wei + held > left) throw busy();
}

/** A node takes a transaction only if its sender could pay the most that it offers. */
function checkBalance({ books, head }: Facts, wei: bigint): void {
  if (wei > head.balance)
    throw new Refusal('unfunded', 'The sponsor that pays network fees has run out of funds.');
  if (wei + books.heldHere > head.balance) throw busy();
}

function checkReverts(facts: Facts, ask: Ask): void {
  if (bothPass(facts, ask, (tally, _quota, who) => tally.reverts < MOST_REVERTS[who])) return;
  const message = 'Too many requests from here have failed today for the sponsor to pay for more.';
  throw new Refusal('reverts', message, tomorrow(facts));
}

/** A charge may take its player past the quota, or a long game could never be started. */
function checkQuotas(facts: Facts, ask: Ask): void {
  const factor = ask.share === 'upkeep' ? UPKEEP_FACTOR : 1n;
  bothPass(facts, ask, (tally, quota, who) => {
    if (tally.gas + ask.gas <= quota * factor) return true;
    const whom = who === 'player' || ask.isSignedIn ? 'you' : 'players on your internet connection';
    const message = `The sponsor has paid all the network fees that it will for ${whom} today.`;
    throw new Refusal('quota', message, tomorrow(facts));
  });
}

function findShare(facts: Facts, ask: Ask, wei: bigint): Verdict {
  const { books, head } = facts;
  const { charge } = books;
  const hasCharge = ask.share === 'contest' && charge !== undefined && !charge.isUsedUp;
  // These are in the day's figures already, so only what has really been spent can stop them.
  if (ask.share === 'charged' || (hasCharge && charge.day === head.day)) {
    checkRoom(facts, 'upkeep', wei, [total(books.spent), total(books.held)]);
    return { share: 'charged' };
  }
  // A duel that began on an earlier day goes on for as long as any free play does.
  if (hasCharge) {
    for (const line of ['free', 'upkeep'] as const) checkRoom(facts, line, wei);
    return { share: 'contest' };
  }

  checkReverts(facts, ask);
  if (ask.share === 'repaid') {
    checkRoom(facts, 'all', wei);
    return { share: 'repaid' };
  }
  checkQuotas(facts, ask);
  const whole = ask.share === 'contest' && !charge ? (ask.charge?.gas ?? 0n) * head.price : 0n;
  const lines = ['contest', 'free', 'upkeep'] as const;
  for (const line of lines.slice(lines.indexOf(ask.share))) checkRoom(facts, line, wei + whole);
  checkBalance(facts, wei + whole);
  return whole > 0n ? { share: 'charged', isNewCharge: true } : { share: ask.share };
}

/**
 * Says what a request's fee counts against, or throws why it is not paid. Whatever it is, the most that it could
 * cost must fit in the budget beside all that is on its way. So a day costs no more than that, plus what is repaid.
 */
export function decide(facts: Facts, ask: Ask): Verdict {
  const { head, limits } = facts;
  if (head.price > limits.maxPrice)
    throw new Refusal('fees-high', 'Network fees are higher than the sponsor will pay just now.');
  const wei = ask.gas * limits.maxPrice;
  const verdict = findShare(facts, ask, wei);
  checkBalance(facts, wei);
  return verdict;
}
