// A player's own Versus data: downloading it, deleting it, and moving it to another of their accounts.
import * as api from '@blokaz/api';
import { eq, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily } from '../../db/family.ts';
import { matches, ratings, sharedDeals } from '../../db/schema/versus.ts';
import { handle, type Handler } from '../../http/handler.ts';
import { refusal } from '../../http/refusal.ts';
import type { PersonalData } from '../feature.ts';
import { findSession } from '../people/sessions.ts';
import { findPools } from './quickMatch.ts';
import { asPerson, findRatings } from './ratings.ts';

const { id, createdAt, score, ratingAfter, times } = matches;

/** The games stay, since others have raced them, but no longer say whose they were. One in play is left. */
async function forgetMatches(db: Db, player: Address): Promise<void> {
  await db
    .update(matches)
    .set({
      player: null,
      invitee: null,
      isOffered: false,
      dealtAt: null,
      lapsesAt: sql`case when ${matches.lapsesAt} is not null then 0 end`,
      version: sql`${matches.version} + 1`,
    })
    .where(eq(matches.player, player));
  await db.update(matches).set({ invitee: null }).where(eq(matches.invitee, player));
}

export const VERSUS_DATA: PersonalData = {
  matches: {
    export: (db, player) =>
      db
        .select({ id, createdAt, score, ratingAfter, times })
        .from(matches)
        .where(eq(matches.player, player)),
    forget: forgetMatches,
  },
  rating: {
    export: async (db, player) =>
      (await db.select().from(ratings).where(eq(ratings.player, player)))[0] ?? null,
    forget: (db, player) => db.delete(ratings).where(eq(ratings.player, player)),
  },
  sharedDeals: {
    export: (db, player) => db.select().from(sharedDeals).where(eq(sharedDeals.sender, player)),
    async forget(db, player) {
      await db.delete(sharedDeals).where(eq(sharedDeals.sender, player));
      await db
        .update(sharedDeals)
        .set({ beater: null, score: 0 })
        .where(eq(sharedDeals.beater, player));
    },
  },
};

/** A wallet that has not signed in plays under a stand-in, so that a match needs no prompt. This hands its games over. */
export const adoptRoute = (db: Db): Handler =>
  handle(api.adoptMatches, async ({ token }, { player }) => {
    const session = await findSession(db, token);
    const from = session?.player;
    if (!from || session.isLimited || from === player || (await findFamily(db, [from])).length > 1)
      throw refusal('not-yours.adopt');
    if ((await findPools(db, [from]))[0] === 'programs') throw refusal('not-yours.adopt');
    await asPerson(db, player, async (tx, family) => {
      await tx.update(matches).set({ player }).where(eq(matches.player, from));
      await tx.update(matches).set({ invitee: player }).where(eq(matches.invitee, from));
      await tx.update(sharedDeals).set({ beater: player }).where(eq(sharedDeals.beater, from));
      const shared = await tx.delete(sharedDeals).where(eq(sharedDeals.sender, from)).returning();
      for (const deal of shared)
        await tx
          .insert(sharedDeals)
          .values({ ...deal, sender: player })
          .onConflictDoNothing();
      // A person who has a rating keeps it. Otherwise they could adopt only the stand-ins that had won.
      const [theirs] = await tx.delete(ratings).where(eq(ratings.player, from)).returning();
      const [own] = await findRatings(tx, family);
      if (theirs && own.count === 0) await tx.insert(ratings).values({ ...theirs, player });
    });
    return {};
  });
