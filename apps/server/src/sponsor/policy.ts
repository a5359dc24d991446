// What the sponsor pays for, and from where. Pure: `spending.ts` and `head.ts` give it the facts.
import { DAY } from '@blokaz/look';
import type { Share } from '../db/schema/sponsor.ts';
import { refusal } from '../http/refusal.ts';
import type { Limits } from '../settings.ts';
import type { Head } from './head.ts';
import type { Purpose } from './purpose.ts';
import { total, type Spending, type Tally } from './spending.ts';

type Kind = Exclude<Share, 'charged'>;

/**
 * Each line limits what some kinds of request may cost together, in thousandths of the day's budget. So upkeep has a
 * quarter that nothing else can reach. Calls that repay cost something only if they fail, and have the last 5%.
 */
const LINES: Record<'contest' | 'free' | 'repaid' | 'upkeep' | 'all', [bigint, ...Kind[]]> = {
  contest: [333n, 'contest'],
  free: [700n, 'contest', 'free'],
  repaid: [750n, 'contest', 'free', 'repaid'],
  upkeep: [950n, 'contest', 'free', 'upkeep'],
  all: [1000n, 'contest', 'free', 'repaid', 'upkeep'],
};
/** A Farcaster account is harder to make than a guest, so its quota is this many times as large. */
const SIGNED_IN_FACTOR = 4n;
/** Money can still be collected until this many times a quota is used. */
const UPKEEP_FACTOR = 4n;
const MOST_REVERTS = { player: 5n, origin: 20n };

export interface Ask extends Purpose {
  /** The transaction's limit. */
  gas: bigint;
  isSignedIn: boolean;
}

export interface Verdict {
  share: Share;
  /** The purpose's charge is to be made first. */
  isNewCharge?: boolean;
}

interface Facts {
  spending: Spending;
  head: Pick<Head, 'day' | 'price' | 'balance'>;
  limits: Limits;
}

export const contestBudgetOf = ({ budget }: Limits): bigint => (budget * LINES.contest[0]) / 1000n;

const tomorrow = ({ head }: Facts): number => (head.day + 1) * DAY;

/** Whether both the player and the origin pass a test, each against its own quota. */
function bothPass(
  { spending, limits }: Facts,
  { isSignedIn, isKeepers, share }: Ask,
  test: (tally: Tally, quota: bigint, who: 'player' | 'origin') => boolean,
): boolean {
  if (isKeepers) return share !== 'free' || test(spending.origin, limits.originGas, 'origin');
  const playerGas = limits.playerGas * (isSignedIn ? SIGNED_IN_FACTOR : 1n);
  return (
    test(spending.player, playerGas, 'player') && test(spending.origin, limits.originGas, 'origin')
  );
}

type Line = keyof typeof LINES;

/** What counts against a line: for good, and for as long as requests are on their way. */
function usedBelow({ spent, held, charged }: Spending, line: Line): [bigint, bigint] {
  const [, ...kinds] = LINES[line];
  const sumOf = (byShare: Spending['spent']): bigint =>
    kinds.reduce((sum, kind) => sum + byShare[kind], 0n);
  const isPastCharges = spent.charged + held.charged > charged;
  return [
    sumOf(spent) + (spent.charged > charged ? spent.charged : charged),
    sumOf(held) + (isPastCharges ? held.charged : 0n),
  ];
}

/** Refuses unless this much more fits below a line. */
function checkLine(
  facts: Facts,
  line: Line,
  wei: bigint,
  [used, held] = usedBelow(facts.spending, line),
): void {
  const left = (facts.limits.budget * LINES[line][0]) / 1000n - used;
  if (wei > left)
    throw refusal(line === 'contest' ? 'budget.contests' : 'budget.fees').lastingUntil(
      tomorrow(facts),
    );
  // What is held is a worst case, most of which comes back within a block or two.
  if (wei + held > left) throw refusal('busy.sponsor');
}

function checkRoom(facts: Facts, kind: Kind, wei: bigint): void {
  for (const line of Object.keys(LINES) as Line[])
    if (LINES[line].includes(kind)) checkLine(facts, line, wei);
}

/** A node takes a transaction only if its sender could pay the most that it offers. */
function checkBalance({ spending, head }: Facts, wei: bigint): void {
  if (wei > head.balance) throw refusal('unfunded');
  if (wei + spending.heldHere > head.balance) throw refusal('busy.sponsor');
}

function checkReverts(facts: Facts, ask: Ask): void {
  if (bothPass(facts, ask, (tally, _quota, who) => tally.reverts < MOST_REVERTS[who])) return;
  throw refusal('reverts').lastingUntil(tomorrow(facts));
}

/** A charge may take its player past the quota, or a long game could never be started. */
function checkQuotas(facts: Facts, ask: Ask): void {
  const factor = ask.share === 'upkeep' ? UPKEEP_FACTOR : 1n;
  bothPass(facts, ask, (tally, quota, who) => {
    if (tally.gas + ask.gas <= quota * factor) return true;
    const reason = who === 'player' || ask.isSignedIn ? 'quota.player' : 'quota.network';
    throw refusal(reason).lastingUntil(tomorrow(facts));
  });
}

function findShare(facts: Facts, ask: Ask, wei: bigint): Verdict {
  const { spending, head } = facts;
  const { charge } = spending;
  const hasCharge = ask.share === 'contest' && charge !== undefined && !charge.isUsedUp;
  // These are in the day's figures already, so only what has really been spent can stop them.
  if (ask.share === 'charged' || (hasCharge && charge.day === head.day)) {
    checkLine(facts, 'upkeep', wei, [total(spending.spent), total(spending.held)]);
    return { share: 'charged' };
  }
  // A duel that began on an earlier day goes on for as long as any free play does.
  if (hasCharge) {
    checkRoom(facts, 'free', wei);
    return { share: 'contest' };
  }

  checkReverts(facts, ask);
  if (ask.share !== 'repaid') checkQuotas(facts, ask);
  const whole = ask.share === 'contest' && !charge ? (ask.charge?.gas ?? 0n) * head.price : 0n;
  checkRoom(facts, ask.share, wei + whole);
  checkBalance(facts, wei + whole);
  return whole > 0n ? { share: 'charged', isNewCharge: true } : { share: ask.share };
}

/**
 * Says what a request's fee counts against, or throws why it is not paid. Whatever it is, the most that it could
 * cost must fit in the budget beside all that is on its way. So a day costs no more than that, plus what is repaid.
 */
export function decide(facts: Facts, ask: Ask): Verdict {
  const { head, limits } = facts;
  if (head.price > limits.maxPrice) throw refusal('fees-high');
  const wei = ask.gas * limits.maxPrice;
  const verdict = findShare(facts, ask, wei);
  checkBalance(facts, wei);
  return verdict;
}
