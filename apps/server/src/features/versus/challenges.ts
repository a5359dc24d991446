// Unrated tables, for whoever has their link.
import { FIRST_RATING } from '@blokaz/look';
import { and, desc, eq, gt, isNull } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily, isOneOf } from '../../db/family.ts';
import { matches, tables, type MatchRow } from '../../db/schema/versus.ts';
import { refusal } from '../../http/refusal.ts';
import { isNewTo, openTable, SEATS, takeSeat, type Sitter } from './seats.ts';
import type { Seated } from './view.ts';

const UNRATED = { pool: 'challenge', rating: FIRST_RATING, deviation: 0 } as const;
const MOST_INVITES = 5;
/** An unused challenge is handed out again for this long, so that a second press makes no second link. */
const REUSE_MS = 10 * 60_000;

export const findOwn = ({ game, others }: Seated, family: Address[]): MatchRow | undefined =>
  [game, ...others].find(({ player }) => player && family.includes(player));

/** The newest open challenges that were sent to a person, and that they have not joined. */
export async function findInvites(
  db: Db,
  family: Address[],
  from?: Address[],
): Promise<MatchRow[]> {
  const rows = await db
    .select({ game: matches })
    .from(matches)
    .innerJoin(tables, eq(tables.id, matches.tableId))
    .where(
      and(
        isOneOf(matches.invitee, family),
        from && isOneOf(matches.player, from),
        isNull(matches.opponentId),
        eq(matches.hasLeft, false),
        gt(tables.closesAt, Date.now()),
        gt(tables.seatsLeft, 0),
        isNewTo(db, family),
      ),
    )
    .orderBy(desc(matches.createdAt))
    .limit(MOST_INVITES);
  return rows.map(({ game }) => game);
}

/** Seats a player to race a challenge's game, unless they are at its table already. */
export async function joinChallenge(
  tx: Db,
  { player, family, store }: Sitter,
  seated: Seated,
): Promise<string> {
  const { game, table } = seated;
  const own = findOwn(seated, family);
  if (own) return own.id;
  if (game.pool !== 'challenge') throw refusal('not-yours.rated');
  const id = await takeSeat(tx, table.id, { ...UNRATED, player, opponentId: game.id }, store);
  if (id) return id;
  throw Date.now() < table.closesAt
    ? refusal('too-late.table', { seats: SEATS.challenge })
    : refusal('too-late.challenge');
}

/** Opens a challenge. If its invitee has just challenged this player, it joins theirs instead. */
export async function openChallenge(
  tx: Db,
  { player, family, store }: Sitter,
  invitee?: Address,
): Promise<string> {
  if (invitee && family.includes(invitee)) throw refusal('bad-request.challenge-self');
  const [theirs] = invitee ? await findInvites(tx, family, await findFamily(tx, [invitee])) : [];
  const joined =
    theirs &&
    (await takeSeat(
      tx,
      theirs.tableId,
      { ...UNRATED, player, opponentId: theirs.id, invitee },
      store,
    ));
  if (joined) return joined;

  const [latest] = await tx
    .select()
    .from(matches)
    .where(
      and(
        isOneOf(matches.player, family),
        gt(matches.createdAt, Date.now() - REUSE_MS),
        eq(matches.pool, 'challenge'),
        eq(matches.version, 0),
        invitee
          ? eq(matches.invitee, invitee)
          : and(isNull(matches.invitee), isNull(matches.opponentId)),
      ),
    );
  if (latest) return latest.id;
  const table = await openTable(tx, SEATS.challenge);
  return (await takeSeat(tx, table.id, { ...UNRATED, player, invitee }, store))!;
}
