import { DAY } from '@blokaz/look';
import { and, eq, inArray } from 'drizzle-orm';
import { matches, sharedDeals } from '../../db/schema/versus.ts';
import { nameOf } from './nameOf.ts';
import { withName, type Teller } from './news.ts';

/** It is about two matches' ids: the winner's, and then the player's own. */
export const tellBeaten: Teller = async (db, { about }, now) => {
  const ids = about.split(' ');
  const rows = await db.select().from(matches).where(inArray(matches.id, ids));
  const [theirs, own] = ids.map((id) => rows.find((row) => row.id === id));
  if (!theirs?.player || !own) return;
  const rival = await nameOf(db, theirs.player);
  return {
    key: `beaten:${theirs.id}`,
    word: (speaker) => ({
      title: speaker.t('You have been beaten'),
      body: withName(speaker, rival, (name) =>
        speaker.t('{name} scored {theirs, number} to your {yours, number}. Rematch?', {
          name,
          theirs: theirs.score,
          yours: own.score,
        }),
      ),
    }),
    path: `/v/${own.id}`,
    until: now + DAY,
  };
};

export const tellInvited: Teller = async (db, { about }, now) => {
  const [game] = await db.select().from(matches).where(eq(matches.id, about));
  if (!game?.player || game.hasLeft) return;
  const rival = await nameOf(db, game.player);
  return {
    // A challenge costs nothing to send, so one player's are told of once a day.
    key: `invited:${game.player}:${Math.floor(game.createdAt / (DAY * 1000))}`,
    word: (speaker) => ({
      title: speaker.t('You are challenged'),
      body: withName(speaker, rival, (name) =>
        speaker.t('{name} challenges you to a match on the same pieces.', { name }),
      ),
    }),
    path: `/v/${game.id}`,
    until: now + DAY,
  };
};

export const tellDealBeaten: Teller = async (db, { player, about }, now) => {
  const [shared] = await db
    .select()
    .from(sharedDeals)
    .where(and(eq(sharedDeals.key, about), eq(sharedDeals.sender, player)));
  if (!shared?.beater) return;
  const rival = await nameOf(db, shared.beater);
  return {
    key: `deal:${about.slice(0, 18)}:${shared.beater}`,
    word: (speaker) => ({
      title: speaker.t('Your score has been beaten'),
      body: withName(speaker, rival, (name) =>
        speaker.t('{name} scored {theirs, number} on the deal of your {yours, number}.', {
          name,
          theirs: shared.score,
          yours: shared.toBeat,
        }),
      ),
    }),
    path: '/versus',
    until: now + DAY,
  };
};
