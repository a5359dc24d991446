import type { Session } from '@blokaz/sdk';
import { and, eq, gt, lt } from 'drizzle-orm';
import { createHash, randomBytes } from 'node:crypto';
import { zeroAddress, type Address, type Hash } from 'viem';
import type { Db } from '../../db/database.ts';
import { sessions } from '../../db/schema/people.ts';
import { refusal } from '../../http/refusal.ts';
import { now } from '../../services.ts';

const LIFE_SECONDS = 90 * 86_400;
/** The life of a session that a play key opened. It is short, since revoking the key does not end the session. */
export const KEY_SESSION_SECONDS = 3600;
/** How long a signed sign-in message is valid. It allows for a wallet's prompt that stays open for a while. */
export const FRESH_SECONDS = 600;

const idOf = (token: string): string => createHash('sha256').update(token).digest('hex');

/** Call it only for someone who has proved that they are this player. */
export async function openSession(
  db: Db,
  player: Address,
  {
    seconds = LIFE_SECONDS,
    isLimited = false,
    proof,
  }: { seconds?: number; isLimited?: boolean; proof?: Hash } = {},
): Promise<Omit<Session, 'fid'>> {
  const token = randomBytes(32).toString('base64url');
  const expiresAt = now() + seconds;
  const opened = await db
    .insert(sessions)
    .values({ id: idOf(token), player, expiresAt, isLimited, proof })
    .onConflictDoNothing()
    .returning();
  if (opened.length === 0) throw refusal('nonce-taken.sign-in');
  return { token, expiresAt, isLimited };
}

export async function findSession(
  db: Db,
  token: string,
): Promise<{ player: Address; isLimited: boolean } | undefined> {
  const isLive = and(eq(sessions.id, idOf(token)), gt(sessions.expiresAt, now()));
  return (await db.select().from(sessions).where(isLive))[0];
}

/**
 * Signs a player out everywhere. The rows stay, without the address, until their sign-in messages are too old to be
 * replayed.
 */
export async function closeSessions(db: Db, player: Address): Promise<void> {
  await db
    .update(sessions)
    .set({ player: zeroAddress, expiresAt: now() - 1 })
    .where(eq(sessions.player, player));
}

export async function pruneSessions(db: Db): Promise<void> {
  await db.delete(sessions).where(lt(sessions.expiresAt, now() - 2 * FRESH_SECONDS));
}
