// Exports, deletes and prunes organisers' pages and gates, and the records of whom those gates admitted.
import { DAY } from '@blokaz/look';
import { and, eq, inArray, lt, ne, notExists } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { tournaments } from '../../db/schema/indexer.ts';
import { abouts, admissions, gates, invitees } from '../../db/schema/tournaments.ts';
import type { Index } from '../../indexer/follow.ts';
import { now } from '../../services.ts';
import { ENTRIES } from './guestList.ts';

export async function exportOrganising(db: Db, player: Address): Promise<unknown> {
  const { firstId, description, link, sponsors, logoVersion } = abouts;
  return {
    // A logo can be 200 kB, and anyone can fetch it, so only its version is given.
    pages: await db
      .select({ firstId, description, link, sponsors, logoVersion })
      .from(abouts)
      .where(eq(abouts.creator, player)),
    gates: await db
      .select({ signer: gates.signer, kind: gates.kind, guests: ENTRIES })
      .from(gates)
      .leftJoin(invitees, eq(invitees.signer, gates.signer))
      .where(eq(gates.creator, player))
      .groupBy(gates.signer),
    admissions: await db.select().from(admissions).where(eq(admissions.player, player)),
  };
}

/**
 * Admissions are kept until their tournament is closed, or a player could delete their profile to get a second seat.
 */
export async function forgetOrganising(db: Db, player: Address): Promise<void> {
  await db.delete(abouts).where(eq(abouts.creator, player));
  await db.delete(gates).where(eq(gates.creator, player));
}

export async function pruneGates(db: Db, index: Index): Promise<void> {
  // An index that is being rebuilt may lack the tournaments that use a gate, which would then look unused.
  if (!index.status().isLive) return;
  const naming = db
    .select({ id: tournaments.id })
    .from(tournaments)
    .where(and(eq(tournaments.inviteSigner, gates.signer), eq(tournaments.creator, gates.creator)));
  await db.delete(gates).where(and(lt(gates.createdAt, now() - DAY), notExists(naming)));
  const closed = db
    .select({ id: tournaments.id })
    .from(tournaments)
    .where(ne(tournaments.status, 'open'));
  await db.delete(admissions).where(inArray(admissions.tournamentId, closed));
}
