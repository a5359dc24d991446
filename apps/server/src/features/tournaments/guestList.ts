// A guest list's entry is an address, a Farcaster username with its @, or a name that a player has chosen here.
import { formatNumber } from '@blokaz/look';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { setImmediate } from 'node:timers/promises';
import { getAddress, type Address } from 'viem';
import { forBatches } from '../../db/batches.ts';
import type { Db } from '../../db/database.ts';
import { profiles } from '../../db/schema/people.ts';
import { gates, invitees } from '../../db/schema/tournaments.ts';
import { USERNAME } from '../../farcaster/hub.ts';
import type { Store } from '../../http/limits.ts';
import { refusal } from '../../http/refusal.ts';
import { caselessOf, isSameSpelling } from '../../nameKeys.ts';
import type { Gate } from './gates.ts';

type Invitee = Omit<typeof invitees.$inferSelect, 'signer'>;

/** Over all of one organiser's lists. */
const MOST_INVITEES = 50_000;
/** An invitee's row and its index entry. */
const ROW_BYTES = 300;
/** How many entries are read before other requests get a turn. */
const SLICE = 100;

/** A gate's entries, in order, as one value. Thousands of rows would hold up the process. */
export const ENTRIES = sql<
  string[]
>`coalesce(json_agg(${invitees.entry} order by ${invitees.entry}) filter (where ${invitees.entry} is not null), '[]')`;

interface Reading {
  found: Invitee[];
  /** The entries that match a name which a player has chosen here. */
  chosen: string[];
  /** The entries that are neither an address, a player's name nor a possible Farcaster username. */
  unknown: string[];
}

const toEntry = (typed: string): string =>
  typed
    .trim()
    .replace(/^[@＠]\s*/, '@')
    .replace(/\s+/g, ' ')
    .toLowerCase();

const isName = (entry: string): boolean => !entry.startsWith('@') && !/^0x[\da-f]{40}$/.test(entry);

async function readSlice(db: Db, entries: string[]): Promise<Invitee[]> {
  const keys = new Map(entries.filter(isName).map((entry) => [entry, caselessOf(entry)]));
  const named =
    keys.size > 0
      ? await db
          .select()
          .from(profiles)
          .where(inArray(profiles.caseless, [...keys.values()]))
      : [];
  return entries.map((entry) => {
    if (!isName(entry)) return { entry, player: entry.startsWith('@') ? null : getAddress(entry) };
    // A look-alike has the same key, and is somebody else.
    const holder = named.find(
      ({ caseless, name }) => caseless === keys.get(entry) && isSameSpelling(name!, entry),
    );
    return { entry, player: holder?.address ?? null };
  });
}

/**
 * Resolves a guest list's entries. Anyone can take an unused name, so a chosen name is resolved to its holder at
 * once. A Farcaster username is proved by signing in, so it is matched only when a player asks for an invite.
 */
export async function readInvitees(db: Db, typed: string[]): Promise<Reading> {
  const entries = [...new Set(typed.map(toEntry))];
  const read: Invitee[] = [];
  for (let from = 0; from < entries.length; from += SLICE) {
    await setImmediate();
    read.push(...(await readSlice(db, entries.slice(from, from + SLICE))));
  }
  const isKnown = ({ entry, player }: Invitee): boolean =>
    player !== null || (entry.startsWith('@') && USERNAME.test(entry.slice(1)));
  const found = read.filter(isKnown);
  return {
    found,
    chosen: found.map(({ entry }) => entry).filter(isName),
    unknown: read.filter((invitee) => !isKnown(invitee)).map(({ entry }) => entry),
  };
}

export async function listEntries(db: Db, signer: Address): Promise<string[]> {
  const [list] = await db
    .select({ entries: ENTRIES })
    .from(invitees)
    .where(eq(invitees.signer, signer));
  return list!.entries;
}

/**
 * Checks a gate's new guest list and charges for it, and gives the function that saves it. An entry that was
 * already on it keeps its player, even if someone else has that name now.
 */
export async function prepareGuestList(
  db: Db,
  { signer, creator }: Pick<Gate, 'signer' | 'creator'>,
  typed: string[],
  store: Store,
): Promise<(tx: Db) => Promise<void>> {
  const wanted = new Set(typed.map(toEntry));
  const before = new Set(await listEntries(db, signer));
  const gone = [...before].filter((entry) => !wanted.has(entry));
  const { found } = await readInvitees(
    db,
    [...wanted].filter((entry) => !before.has(entry)),
  );
  if (before.size - gone.length + found.length === 0) throw refusal('bad-request.empty-list');

  const ownGates = db
    .select({ signer: gates.signer })
    .from(gates)
    .where(eq(gates.creator, creator));
  if (
    (await db.$count(invitees, inArray(invitees.signer, ownGates))) - gone.length + found.length >
    MOST_INVITEES
  )
    throw refusal('quota.invitees', { most: formatNumber(MOST_INVITEES, 'en') });
  await store(found.length * ROW_BYTES);

  return async (tx) => {
    await forBatches(gone, (some) =>
      tx.delete(invitees).where(and(eq(invitees.signer, signer), inArray(invitees.entry, some))),
    );
    await forBatches(found, (some) =>
      tx
        .insert(invitees)
        .values(some.map((invitee) => ({ ...invitee, signer })))
        .onConflictDoNothing(),
    );
  };
}
