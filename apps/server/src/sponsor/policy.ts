// Decides whether the sponsor pays for a request, and from which share of the budget. It does no I/O: `spending.ts`
// and `head.ts` supply the facts.
import { DAY } from '@blokaz/look';
import type { Share } from '../db/schema/sponsor.ts';
import { refusal } from '../http/refusal.ts';
import type { Limits } from '../settings.ts';
import type { Head } from './head.ts';
import type { Purpose } from './purpose.ts';
import { total, type Spending, type Tally } from './spending.ts';

type Kind = Exclude<Share, 'charged'>;

/**
 * The budget's caps, called "lines". Each is a limit, in thousandths of the day's budget, and then the shares whose
 * combined cost it limits. A request must fit under every line that lists its share.
 *
 * The effect is that a quarter of the budget is kept for upkeep. Calls that repay the sponsor cost something only if
 * they fail, and the last 5% is kept for them, and for a week's podium.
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
/** Upkeep, such as claiming a prize, is still paid for until this many times the quota has been used. */
const UPKEEP_FACTOR = 4n;
const MOST_REVERTS = { player: 5n, origin: 20n };

export interface Ask extends Purpose {
  /** The transaction's gas limit. */
  gas: bigint;
  isSignedIn: boolean;
}

export interface Verdict {
  share: Share;
  /** The purpose's `charge` does not exist yet, and must be saved before the request. */
  isNewCharge?: boolean;
}

interface Facts {
  spending: Spending;
  head: Pick<Head, 'day' | 'price' | 'balance'>;
  limits: Limits;
}

export const contestBudgetOf = ({ budget }: Limits): bigint => (budget * LINES.contest[0]) / 1000n;

const tomorrow = ({ head }: Facts): number => (head.day + 1) * DAY;

/**
 * Whether the player and the origin (an IP address or Farcaster account) both pass `test`, each with its own quota.
 * The keeper's calls have no player, and are tested only if they count as free play.
 */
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

/**
 * The wei that count against a line: first what is spent or charged, and then what pending requests hold until they
 * are mined.
 */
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

/** Throws a refusal unless `wei` more fits under a line. */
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
  // Pending requests hold their worst-case cost, and release most of it within a block or two, so a retry may
  // succeed.
  if (wei + held > left) throw refusal('busy.sponsor');
}

function checkRoom(facts: Facts, kind: Kind, wei: bigint): void {
  for (const line of Object.keys(LINES) as Line[])
    if (LINES[line].includes(kind)) checkLine(facts, line, wei);
}

/** A node accepts a transaction only if its sender's balance covers the gas limit at the maximum fee. */
function checkBalance({ spending, head }: Facts, wei: bigint): void {
  if (wei > head.balance) throw refusal('unfunded');
  if (wei + spending.heldHere > head.balance) throw refusal('busy.sponsor');
}

function checkReverts(facts: Facts, ask: Ask): void {
  if (bothPass(facts, ask, (tally, _quota, who) => tally.reverts < MOST_REVERTS[who])) return;
  throw refusal('reverts').lastingUntil(tomorrow(facts));
}

/**
 * Checks only this request's gas against the quotas, not its whole charge. Otherwise a game that costs more than the
 * quota could never be started.
 */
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
  // Today's charge has already reserved this gas, so the request is refused only if actual spending has reached the
  // `upkeep` line.
  if (ask.share === 'charged' || (hasCharge && charge.day === head.day)) {
    checkLine(facts, 'upkeep', wei, [total(spending.spent), total(spending.held)]);
    return { share: 'charged' };
  }
  // The charge is from an earlier day, as in a long duel. Keep paying while today's budget for free play lasts.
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
 * Returns the share of the budget that pays a request's fee, or throws a refusal. For every share, the request's
 * worst-case cost must fit in the budget together with all pending requests. So a day never costs more than the
 * budget, plus what is repaid.
 */
export function decide(facts: Facts, ask: Ask): Verdict {
  const { head, limits } = facts;
  if (head.price > limits.maxPrice) throw refusal('fees-high');
  const wei = ask.gas * limits.maxPrice;
  const verdict = findShare(facts, ask, wei);
  checkBalance(facts, wei);
  return verdict;
}
