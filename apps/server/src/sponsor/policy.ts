// What the sponsor pays for, and from where. Pure: `books.ts` and `head.ts` give it the facts.
import { DAY } from '@blokaz/look';
import { PLAY_KEY_LIFE } from '@blokaz/sdk';
import { Refusal } from '../refusal.ts';
import type { Limits } from '../settings.ts';
import type { Books, Tally } from './books.ts';
import type { Head } from './head.ts';
import type { Seat } from './seats.ts';
import type { Subject } from './subject.ts';

/** Free play stops at this share of the day's budget, and reserves hold no more than this share. */
const PERCENT = { free: 75n, reserves: 50n };
/** A Farcaster account is harder to make than a guest, so its quota is this many times as large. */
const SIGNED_IN_FACTOR = 4n;
/** New reserves stop at this many times a quota: a stake comes back, so it could be used for ever. */
const PAID_FACTOR = 4n;
const MOST_REVERTS = { player: 5n, origin: 20n };
const MOST_RESERVES = { player: 5, origin: 20 };

export interface Ask extends Subject {
  /** The transaction's limit. */
  gas: bigint;
  isSignedIn: boolean;
  /** The player has been told that nothing may be set aside for their seat. */
  mayGoUnreserved?: boolean;
}

/** `new-reserve`: set the seat's gas aside first, and pay from that. */
export type Source = 'reserve' | 'new-reserve' | 'budget';

interface Facts {
  books: Books;
  head: Pick<Head, 'day' | 'price' | 'balance'>;
  limits: Limits;
}

const tomorrow = ({ head }: Facts): number => (head.day + 1) * DAY;

const unfunded = (): Refusal =>
  new Refusal('unfunded', 'The sponsor that pays network fees has run out of funds.');
const busy = (): Refusal => new Refusal('busy', 'The sponsor that pays network fees is very busy.');

function isWorthCarrying({ worth, gas, isOver, lasts = 0 }: Seat, limits: Limits): boolean {
  return worth >= limits.minEntry && gas <= limits.seatGas && lasts <= PLAY_KEY_LIFE && !isOver;
}

/** Whether both the player and the origin pass a test, each against its own quota. */
function bothPass(
  { books, limits }: Facts,
  { isSignedIn, urgency }: Ask,
  test: (tally: Tally, quota: bigint, who: 'player' | 'origin') => boolean,
): boolean {
  if (urgency) return urgency !== 'free' || test(books.origin, limits.originGas, 'origin');
  const playerGas = limits.playerGas * (isSignedIn ? SIGNED_IN_FACTOR : 1n);
  return test(books.player, playerGas, 'player') && test(books.origin, limits.originGas, 'origin');
}

/** Refuses unless this much more fits in a share of the budget, and in the balance, beside every reserve. */
function checkRoom(facts: Facts, wei: bigint, percent: bigint, full: Refusal): void {
  const { books, head, limits } = facts;
  const needed = books.reserved * head.price + wei;
  const budgetLeft = (limits.budget * percent) / 100n - books.spent;
  if (needed > budgetLeft) throw full;
  if (needed > head.balance) throw unfunded();
  // What is held is a worst case, most of which comes back within a block or two.
  if (needed + books.held > budgetLeft || needed + books.held > head.balance) throw busy();
}

function checkNewReserve(facts: Facts, ask: Ask, gas: bigint): void {
  const { books, head, limits } = facts;
  const full = new Refusal(
    'no-reserve',
    'The sponsor cannot set aside this contest’s network fees now.',
  );
  const isWithinShare =
    (books.reserved + gas) * head.price * 100n <= limits.budget * PERCENT.reserves;
  const isWithinQuota = bothPass(
    facts,
    ask,
    (tally, quota, who) =>
      tally.gas < quota * PAID_FACTOR && tally.openReserves < MOST_RESERVES[who],
  );
  if (!isWithinShare || !isWithinQuota || gas < ask.gas) throw full;
  checkRoom(facts, gas * head.price, 100n, full);
}

/** Says where a request's fee comes from, or throws why it is not paid. */
export function decide(facts: Facts, ask: Ask): Source {
  const { books, head, limits } = facts;
  const { reserve } = books;
  const { seat, gas } = ask;
  if (head.price > limits.maxPrice)
    throw new Refusal('fees-high', 'Network fees are higher than the sponsor will pay just now.');

  // A promise holds whatever the day's budget and the quotas say.
  if (ask.urgency === 'promised' || (reserve?.isOpen && reserve.left >= gas)) {
    // A node takes a transaction only if its sender could pay the most that it offers.
    if (head.balance < gas * limits.maxPrice) throw unfunded();
    if (head.balance < gas * limits.maxPrice + books.held) throw busy();
    return ask.urgency ? 'budget' : 'reserve';
  }

  if (!bothPass(facts, ask, (tally, _quota, who) => tally.reverts < MOST_REVERTS[who])) {
    const message =
      'Too many requests from here have failed today for the sponsor to pay for more.';
    throw new Refusal('reverts', message, tomorrow(facts));
  }
  if (seat && !reserve?.isOpen && isWorthCarrying(seat, limits)) {
    try {
      checkNewReserve(facts, ask, seat.isTaken ? (reserve?.left ?? seat.gas) : seat.gas);
      return 'new-reserve';
    } catch (refusal) {
      // Nobody is let in on a promise that cannot be kept. One who is in plays on as free play does.
      if (!seat.isTaken && !ask.mayGoUnreserved) throw refusal;
    }
  }

  const isPaid = (books.hasPaid && ask.isUpkeep) || ask.urgency === 'paid';
  const factor = isPaid ? PAID_FACTOR : 1n;
  bothPass(facts, ask, (tally, quota, who) => {
    if (tally.freeGas + gas <= quota * factor) return true;
    const whom = who === 'player' || ask.isSignedIn ? 'you' : 'players on your internet connection';
    const message = `The sponsor has paid all the network fees that it will for ${whom} today.`;
    throw new Refusal('quota', message, tomorrow(facts));
  });
  const percent = isPaid ? 100n : PERCENT.free;
  const wei = gas * limits.maxPrice;
  // A new day frees no reserve.
  const full =
    books.reserved > 0n && (books.reserved * head.price + wei) * 100n > limits.budget * percent
      ? new Refusal('budget', 'The sponsor is keeping its budget for players in paid contests.')
      : new Refusal(
          'budget',
          'The sponsor has used up today’s budget for network fees.',
          tomorrow(facts),
        );
  checkRoom(facts, wei, percent, full);
  return 'budget';
}
