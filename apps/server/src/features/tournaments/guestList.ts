import { eq, inArray } from 'drizzle-orm';
import { getAddress, isAddress, type Address } from 'viem';
import { forBatches, inBatches } from '../../db/batches.ts';
import type { Db } from '../../db/database.ts';
import { profiles } from '../../db/schema/people.ts';
import { invitees } from '../../db/schema/tournaments.ts';
import { USERNAME } from '../../farcaster/hub.ts';
import { caselessOf } from '../../nameKeys.ts';

type Invitee = Omit<typeof invitees.$inferSelect, 'signer'>;

interface Reading {
  found: Invitee[];
  /** The entries that match a name which a player has chosen here. */
  chosen: string[];
  /** The entries that are neither an address, a player's name nor a possible Farcaster username. */
  unknown: string[];
}

const toEntry = (typed: string): string =>
  typed.normalize('NFKC').trim().replace(/^@\s*/, '').replace(/\s+/g, ' ').toLowerCase();

/**
 * Resolves a guest list's entries. Anyone can take an unused name, so a chosen name is resolved to its holder at
 * once. A Farcaster username is proved by signing in, so it is matched only when a player asks for an invite.
 */
export async function readInvitees(db: Db, typed: string[]): Promise<Reading> {
  const entries = [...new Set(typed.map(toEntry))];
  const isName = (entry: string): boolean => !isAddress(entry, { strict: false });
  const named = await inBatches(entries.filter(isName), (some) =>
    db
      .select()
      .from(profiles)
      .where(inArray(profiles.caseless, some.map(caselessOf))),
  );
  const holders = new Map(named.map(({ name, address }) => [toEntry(name!), address]));
  const read = entries.map((entry) => ({
    entry,
    player: isName(entry) ? (holders.get(entry) ?? null) : getAddress(entry),
  }));
  const isKnown = ({ entry, player }: Invitee): boolean => player !== null || USERNAME.test(entry);
  return {
    found: read.filter(isKnown),
    chosen: entries.filter((entry) => holders.has(entry)),
    unknown: read.filter((invitee) => !isKnown(invitee)).map(({ entry }) => entry),
  };
}

/** Replaces a guest list. An entry that was already on it keeps its player, even if someone else has that name now. */
export async function saveInvitees(tx: Db, signer: Address, typed: string[]): Promise<void> {
  const { found } = await readInvitees(tx, typed);
  const wanted = new Set(typed.map(toEntry));
  const before = await tx.delete(invitees).where(eq(invitees.signer, signer)).returning();
  const kept = before.filter(({ entry }) => wanted.has(entry));
  await forBatches([...kept, ...found], (some) =>
    tx
      .insert(invitees)
      .values(some.map((invitee) => ({ ...invitee, signer })))
      .onConflictDoNothing(),
  );
}
