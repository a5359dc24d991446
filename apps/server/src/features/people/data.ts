// All that the server keeps about a player, other than its index of the chain.
import { eq, or } from 'drizzle-orm';
import { stringify, type Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily, findOwnAccounts } from '../../db/family.ts';
import { casterFollows, casters, follows, profiles, sessions } from '../../db/schema/people.ts';
import { refusal } from '../../http/refusal.ts';
import type { PersonalData } from '../feature.ts';
import { dropUntied } from './casters.ts';
import { noteDeleted } from './deletions.ts';
import { closeSessions } from './sessions.ts';

async function exportProfile(db: Db, player: Address): Promise<unknown> {
  const [found] = await db
    .select({
      name: profiles.name,
      isProgram: profiles.isProgram,
      chosenLanguage: profiles.chosenLanguage,
      languageChosenAt: profiles.languageChosenAt,
      shownLanguage: profiles.shownLanguage,
      languageShownAt: profiles.languageShownAt,
      fid: profiles.fid,
      username: casters.username,
      picture: casters.picture,
    })
    .from(profiles)
    .leftJoin(casters, eq(casters.fid, profiles.fid))
    .where(eq(profiles.address, player));
  const links = found?.fid
    ? await db.select().from(casterFollows).where(eq(casterFollows.fid, found.fid))
    : [];
  return { ...found, farcasterFollows: links.map(({ target }) => target) };
}

async function forgetProfile(db: Db, player: Address): Promise<void> {
  const [gone] = await db.delete(profiles).where(eq(profiles.address, player)).returning();
  if (gone?.fid) await dropUntied(db, [gone.fid]);
}

// The profile is deleted last, since deleting other data may need its Farcaster id.
const OWN: PersonalData = {
  follows: {
    export: async (db, player) =>
      (await db.select().from(follows).where(eq(follows.follower, player))).map(
        ({ followed }) => followed,
      ),
    forget: (db, player) =>
      db.delete(follows).where(or(eq(follows.follower, player), eq(follows.followed, player))),
  },

  sessions: {
    export: (db, player) =>
      db
        .select({ expiresAt: sessions.expiresAt, isLimited: sessions.isLimited })
        .from(sessions)
        .where(eq(sessions.player, player)),
    forget: closeSessions,
  },
  profile: { export: exportProfile, forget: forgetProfile },
};

/** One account's data, as the members of a JSON object. */
async function* exportAccount(
  db: Db,
  player: Address,
  others: PersonalData,
): AsyncGenerator<string> {
  yield `"player":"${player}"`;
  for (const [name, part] of Object.entries({ ...OWN, ...others }))
    yield `,"${name}":${stringify(await part.export(db, player))}`;
}

/** A person's data as JSON. It comes in pieces, so that only one kind of one account is in memory at a time. */
export async function* exportPlayer(
  db: Db,
  player: Address,
  others: PersonalData,
): AsyncGenerator<string> {
  const [own, ...guests] = await findOwnAccounts(db, player);
  yield '{"version":1,';
  yield* exportAccount(db, own!, others);
  yield ',"guests":[';
  for (const [index, guest] of guests.entries()) {
    yield index === 0 ? '{' : ',{';
    yield* exportAccount(db, guest, others);
    yield '}';
  }
  yield ']}';
}

export async function forgetAccount(db: Db, account: Address, others: PersonalData): Promise<void> {
  for (const part of Object.values({ ...others, ...OWN })) await part.forget(db, account);
}

/** Deletes a person's profile, with all their accounts' data. A linked guest may not, since a guest's key is easily stolen. */
export function forgetPlayer(db: Db, player: Address, others: PersonalData): Promise<void> {
  return db.transaction(async (tx) => {
    const accounts = await findFamily(tx, [player]);
    if (accounts[0] !== player) throw refusal('needs-wallet.linked-guest');
    for (const account of accounts) await forgetAccount(tx, account, others);
    await noteDeleted(tx, accounts);
  });
}
