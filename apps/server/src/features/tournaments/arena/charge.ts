// A batch serves many players, so it can count against nobody's quota. Each seat is charged for beforehand.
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

/** For a round of a free seat: its own part, and what all the seats share, without and with scoring on chain. */
const GAS = { own: 30_000, shared: 100_000, sharedIfScored: 320_000 };
/** A seat has paid its way even if gas has since come to cost this many times as much. */
const PRICE_RISE = 2n;

const SEALING: Record<Charge['share'], Share> = {
  repaid: 'repaid',
  upkeep: 'upkeep',
  contest: 'charged',
};

/** What a seat's batches count against, if all goes as it was charged. */
export const sealingShareOf = (share: Charge['share']): Share => SEALING[share];

/** The same for a keeperCall. A tank that has run dry leaves its Arena to what is left for contests. */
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

/** Charges a seat's whole Arena at its first turn: to the organiser's tank, to what it paid, or else to its origin. */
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
  // The last seat to be taken is the cheapest.
  const hasPaid = repaid * PRICE_RISE >= arenaSeatGasOf(state.terms, playerCount - 1) * price;
  const shared = worth > 0n ? GAS.sharedIfScored : GAS.shared;
  const gas = BigInt(rounds * (GAS.own + Math.ceil(shared / playerCount)));
  const share = hasPaid ? 'upkeep' : isPrepaid ? 'repaid' : 'contest';
  return sponsor.chargeSeat({ player, share, charge: { ...seat, gas } }, caller);
}
