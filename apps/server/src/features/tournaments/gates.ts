// A gate is the contract's invite signer, with its key kept here. So it trusts the server and the organiser.
import { getTournament, type Blokaz, type Tournament } from '@blokaz/sdk';
import { and, asc, eq, or } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { events } from '../../db/schema/indexer.ts';
import { casters, profiles } from '../../db/schema/people.ts';
import { admissions, gates, invitees } from '../../db/schema/tournaments.ts';
import { refusal } from '../../http/refusal.ts';
import { findOwners, isOneOf } from '../people/family.ts';

export type Gate = typeof gates.$inferSelect;

export async function requireTournament(chain: Blokaz, id: bigint): Promise<Tournament> {
  const tournament = await getTournament(chain, id);
  if (!tournament) throw refusal('not-found.tournament', { id });
  return tournament;
}

/** A gate serves only its maker's tournaments, whoever else names its signer. */
export async function findGate(db: Db, { terms, creator }: Tournament): Promise<Gate | undefined> {
  if (!terms.inviteSigner) return undefined;
  const isNamed = and(eq(gates.signer, terms.inviteSigner), eq(gates.creator, creator));
  return (await db.select().from(gates).where(isNamed))[0];
}

/** Once the signer has been replaced, others may have been let in, even if it was then put back. */
export async function findGateLabel(
  db: Db,
  tournament: Tournament,
): Promise<Gate['kind'] | undefined> {
  const gate = await findGate(db, tournament);
  const isReplaced = and(
    eq(events.subject, `tournament:${tournament.id}`),
    eq(events.name, 'InviteSignerReplaced'),
  );
  return gate && (await db.$count(events, isReplaced)) === 0 ? gate.kind : undefined;
}

/** What could let this player in. A linked guest has its wallet's passes. */
async function findPasses(db: Db, { kind, signer }: Gate, player: Address): Promise<string[]> {
  const accounts = [player, ...(await findOwners(db, [player]))];
  const [caster] = await db
    .select({ fid: casters.fid, username: casters.username })
    .from(profiles)
    .innerJoin(casters, eq(casters.fid, profiles.fid))
    .where(isOneOf(profiles.address, accounts))
    .orderBy(asc(casters.fid));
  if (kind === 'farcaster') return caster ? [`fid:${caster.fid}`] : [];
  const isNamed = caster?.username ? eq(invitees.entry, caster.username) : undefined;
  const found = await db
    .select()
    .from(invitees)
    .where(and(eq(invitees.signer, signer), or(isOneOf(invitees.player, accounts), isNamed)));
  // Someone who has chosen a guest's Farcaster name here must not use up that guest's place.
  return found.map(({ entry }) =>
    entry === caster?.username ? `fid:${caster.fid}` : `entry:${entry}`,
  );
}

/**
 * Ties all of a player's passes to their address for this tournament, or throws why it cannot. That is for
 * good, since an invite cannot be taken back.
 */
export async function admit(
  db: Db,
  gate: Gate,
  tournamentId: bigint,
  player: Address,
): Promise<void> {
  const passes = (await findPasses(db, gate, player)).sort();
  if (passes.length === 0) throw refusal(`not-invited.${gate.kind}-stranger`);
  await db.transaction(async (tx) => {
    const held = await tx
      .insert(admissions)
      .values(passes.map((pass) => ({ tournamentId, pass, player })))
      // It changes nothing, and gives the holder.
      .onConflictDoUpdate({
        target: [admissions.tournamentId, admissions.pass],
        set: { tournamentId },
      })
      .returning();
    if (held.some((admission) => admission.player !== player))
      throw refusal(`not-invited.${gate.kind}-used`);
  });
}
