// A gate is a tournament's invite signer whose key the server keeps. So who may join rests on trust in both the
// server and the organiser.
import { getTournament, type Blokaz, type Tournament } from '@blokaz/sdk';
import { and, asc, eq, or } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily, isOneOf } from '../../db/family.ts';
import { events } from '../../db/schema/indexer.ts';
import { casters, profiles } from '../../db/schema/people.ts';
import { admissions, gates, invitees } from '../../db/schema/tournaments.ts';
import { refusal } from '../../http/refusal.ts';

export type Gate = typeof gates.$inferSelect;

export async function requireTournament(chain: Blokaz, id: bigint): Promise<Tournament> {
  const tournament = await getTournament(chain, id);
  if (!tournament) throw refusal('not-found.tournament', { id });
  return tournament;
}

/** A gate serves only its creator's tournaments, even if someone else's tournament names the same signer. */
export async function findGate(db: Db, { terms, creator }: Tournament): Promise<Gate | undefined> {
  if (!terms.inviteSigner) return undefined;
  const isNamed = and(eq(gates.signer, terms.inviteSigner), eq(gates.creator, creator));
  return (await db.select().from(gates).where(isNamed))[0];
}

/**
 * The kind of gate to show on a tournament's page. None is shown if the signer was ever replaced, even if it was then
 * put back, since other players may have been let in meanwhile.
 */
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

/**
 * The player's "passes": the Farcaster account or guest-list entries that would admit them. A linked guest also has
 * its parent's.
 */
async function findPasses(db: Db, { kind, signer }: Gate, player: Address): Promise<string[]> {
  const accounts = await findFamily(db, [player]);
  const [caster] = await db
    .select({ fid: casters.fid, username: casters.username })
    .from(profiles)
    .innerJoin(casters, eq(casters.fid, profiles.fid))
    .where(isOneOf(profiles.address, accounts))
    .orderBy(asc(casters.fid));
  if (kind === 'farcaster') return caster ? [`fid:${caster.fid}`] : [];
  const isNamed = caster?.username ? eq(invitees.entry, `@${caster.username}`) : undefined;
  const found = await db
    .select()
    .from(invitees)
    .where(and(eq(invitees.signer, signer), or(isOneOf(invitees.player, accounts), isNamed)));
  return found.map(({ entry }) =>
    entry.startsWith('@') ? `fid:${caster!.fid}` : `entry:${entry}`,
  );
}

/**
 * Binds all of a player's passes to their address for this tournament, or throws a refusal. This is permanent, since
 * a signed invite cannot be revoked.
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
      // An update that changes nothing, so that `returning` also gives the rows of passes that are already taken.
      .onConflictDoUpdate({
        target: [admissions.tournamentId, admissions.pass],
        set: { tournamentId },
      })
      .returning();
    if (held.some((admission) => admission.player !== player))
      throw refusal(`not-invited.${gate.kind}-used`);
  });
}
