// A batch of sealed turns serves many players, so it cannot count against one player's quota. Instead each seat is
// charged in advance for the whole Arena.
import { arenaSeatGasOf, playKeyScope, sponsoredGasOf, type Arena } from '@blokaz/sdk';
import { and, eq } from 'drizzle-orm';
import type { Address } from 'viem';
import { events, tournaments } from '../../../db/schema/indexer.ts';
import type { Charge, Share } from '../../../db/schema/sponsor.ts';
import { refusal } from '../../../http/refusal.ts';
import { findChargeShare } from '../../../sponsor/charges.ts';
import type { Caller } from '../../../sponsor/context.ts';
import type { KeeperCall } from '../../../sponsor/request.ts';
import type { Sponsor } from '../../../sponsor/sponsor.ts';
import type { ArenaContext } from './context.ts';

/**
 * Gas for one round of a free seat: `own` for each seat, plus a part that all seats share, which is larger if the
 * Arena will be scored on the chain.
 */
const GAS = { own: 30_000, shared: 100_000, sharedIfScored: 320_000 };
/** A seat still counts as paid for if the price of gas has since risen by up to this factor. */
const PRICE_RISE = 2n;

const SEALING: Record<Charge['share'], Share> = {
  repaid: 'repaid',
  upkeep: 'upkeep',
  contest: 'charged',
};

/** The share of the budget that normally pays for a seat's batches, given the share that the seat was charged to. */
export const sealingShareOf = (share: Charge['share']): Share => SEALING[share];

/**
 * Says what pays for a batch, as fields of a `KeeperCall`. A prepaid Arena uses its tank, and falls back to the
 * `contest` share if the tank runs out.
 */
export function payingForSeal(
  share: Charge['share'],
  id: bigint,
): Pick<KeeperCall, 'share' | 'tank'> {
  return share === 'repaid' ? { share: 'contest', tank: { id } } : { share: SEALING[share] };
}

/** The wei that a seat's purchases of fuel have given the sponsor. */
async function findRepaid(
  { db, chain }: ArenaContext,
  sponsor: Sponsor,
  id: bigint,
  player: Address,
): Promise<bigint> {
  const subject = `fuel:${playKeyScope(chain.addresses.BlokzGame, id)}:${player}`;
  const rows = await db
    .select({ args: events.args })
    .from(events)
    .where(and(eq(events.subject, subject), eq(events.name, 'FeeRepaid')));
  return rows
    .filter(({ args }) => args.relayer === sponsor.relayers.sponsor)
    .reduce((sum, { args }) => sum + (args.amount as bigint), 0n);
}

/**
 * Charges a seat for the whole Arena at its first turn. It is `upkeep` if the seat's fuel paid the sponsor enough, or
 * else `repaid` if the organiser's tank can pay, or else free play against the caller's quota.
 */
export async function chargeSeat(
  context: ArenaContext,
  sponsor: Sponsor,
  { tournamentId: id, rounds }: Arena,
  { player, round, caller }: { player: Address; round: number; caller: Caller },
): Promise<Charge['share']> {
  const seat = { kind: 'arena', contestId: id, attempt: 0, gas: 0n } as const;
  const known = await findChargeShare(context.db, { player, charge: seat });
  if (known) return known;
  const [tournament] = await context.db.select().from(tournaments).where(eq(tournaments.id, id));
  const { status, worth, playerCount, state } = tournament!;
  if (status !== 'open') throw refusal('too-late.arena');

  const rest = { ...state.terms, maxPlayers: playerCount, moveLimit: 3 * (rounds - round) };
  const [isPrepaid, repaid, price] = await Promise.all([
    sponsor.canTankPay(id, sponsoredGasOf(rest).play),
    findRepaid(context, sponsor, id, player),
    sponsor.readPrice(),
  ]);
  // Seats that join later pay less, so compare with the last seat's cost, which is the lowest.
  const hasPaid = repaid * PRICE_RISE >= arenaSeatGasOf(state.terms, playerCount - 1) * price;
  const shared = worth > 0n ? GAS.sharedIfScored : GAS.shared;
  const gas = BigInt(rounds * (GAS.own + Math.ceil(shared / playerCount)));
  const share = hasPaid ? 'upkeep' : isPrepaid ? 'repaid' : 'contest';
  return sponsor.chargeSeat({ player, share, charge: { ...seat, gas } }, caller);
}
