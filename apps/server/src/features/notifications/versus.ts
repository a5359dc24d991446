import { DAY, formatNumber } from '@blokaz/look';
import { and, eq, inArray } from 'drizzle-orm';
import { matches, sharedDeals } from '../../db/schema/versus.ts';
import { nameOf } from './nameOf.ts';
import type { Teller } from './news.ts';

/** It is about two matches' ids: the winner's, and then the player's own. */
export const tellBeaten: Teller = async (db, { about }, now) => {
  const ids = about.split(' ');
  const rows = await db.select().from(matches).where(inArray(matches.id, ids));
  const [theirs, own] = ids.map((id) => rows.find((row) => row.id === id));
  if (!theirs?.player || !own) return;
  return {
    key: `beaten:${theirs.id}`,
    title: 'You have been beaten',
    body: `${await nameOf(db, theirs.player)} scored ${formatNumber(theirs.score)} to your ${formatNumber(own.score)}. Rematch?`,
    path: `/v/${own.id}`,
    until: now + DAY,
  };
};

export const tellInvited: Teller = async (db, { about }, now) => {
  const [game] = await db.select().from(matches).where(eq(matches.id, about));
  if (!game?.player || game.hasLeft) return;
  return {
    // A challenge costs nothing to send, so one player's are told of once a day.
    key: `invited:${game.player}:${Math.floor(game.createdAt / (DAY * 1000))}`,
    title: 'You are challenged',
    body: `${await nameOf(db, game.player)} challenges you to a match on the same pieces.`,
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
  return {
    key: `deal:${about.slice(0, 18)}:${shared.beater}`,
    title: 'Your score has been beaten',
    body: `${await nameOf(db, shared.beater)} scored ${formatNumber(shared.score)} on the deal of your ${formatNumber(shared.toBeat)}.`,
    path: '/versus',
    until: now + DAY,
  };
};
